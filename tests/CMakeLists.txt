find_package(GTest REQUIRED)
include(GoogleTest)
# Tests are quick to run and slow to optimise.
add_compile_options($<$<CONFIG:Release>:-O0>)

add_subdirectory(support)

# Makes the current folder's sources the program <name>_tests. The other arguments are the libraries under test.
function(tbn_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE tbn_test_support ${ARGN})
    list(LENGTH sources count)
    if(count GREATER 2)
        target_precompile_headers(${name}_tests PRIVATE ${common_headers} <gmock/gmock.h>)
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${name} TIMEOUT 900
                         # LeakSanitizer crashes at random on the thread-local storage of libraries that were loaded late.
                         ENVIRONMENT ASAN_OPTIONS=intercept_tls_get_addr=0)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/support/CMakeLists.txt$")
foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
