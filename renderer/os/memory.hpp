#pragma once

#include <cstddef>

namespace tbn::os {

/// A hint for memory that is about to be written from end to end: one page fault can then serve megabytes.
void preferLargePages(std::byte* first, std::size_t size);

/// Hands back to the system what has been freed, which the allocator would otherwise keep.
void releaseFreedMemory();

}  // namespace tbn::os
