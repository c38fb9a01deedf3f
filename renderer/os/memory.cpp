#include "renderer/os/memory.hpp"

#include <memory>

#include <malloc.h>
#include <sys/mman.h>

namespace tbn::os {

void preferLargePages(std::byte* first, std::size_t size) {
    constexpr std::size_t largePage = std::size_t{2} << 20;
    void* aligned = first;
    if (std::align(largePage, largePage, aligned, size) != nullptr)
        madvise(aligned, size / largePage * largePage, MADV_HUGEPAGE);
}

void releaseFreedMemory() {
    malloc_trim(0);
}

}  // namespace tbn::os
