cmake_minimum_required(VERSION 3.24)
project(tbnlab VERSION 0.1.0 DESCRIPTION "Shows how normal mapping works and why a normal map looks wrong"
        LANGUAGES C CXX)

option(TBNLAB_TESTS "Build the tests" ON)
option(TBNLAB_WERROR "Treat warnings as errors" OFF)
option(TBNLAB_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(TBNLAB_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
    # With assertions, and with lines for the reports.
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(third_party)

add_library(tbn_settings INTERFACE)
target_include_directories(tbn_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(tbn_settings INTERFACE -Wall -Wextra -Wno-missing-field-initializers -fno-math-errno
                       $<$<BOOL:${TBNLAB_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(tbn_settings INTERFACE -Wno-restrict) # GCC bug 105651: it fires on "text" + std::string.
endif()

# Parsing these takes longer than compiling most of the sources. A module with two or three gains nothing.
set(common_headers <algorithm> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span> <variant>
                   <fmt/core.h> <glm/glm.hpp> <tbb/parallel_for.h>)

# Makes the current folder's sources the library tbn_<name>. The other arguments go to target_link_libraries.
function(tbn_module name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(tbn_${name} STATIC ${sources})
    target_link_libraries(tbn_${name} PUBLIC tbn_settings ${ARGN})
    list(LENGTH sources count)
    if(count GREATER 4)
        target_precompile_headers(tbn_${name} PRIVATE ${common_headers})
    endif()
endfunction()

add_subdirectory(renderer)
add_subdirectory(app)

if(TBNLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
