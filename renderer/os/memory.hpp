#pragma once

#include <cstddef>

namespace tbn::os {

/// A hint for memory that is about to be written from end to end: one page fault can then serve megabytes.
void preferLargePages(std::byte* first, std::size_t size);

}  // namespace tbn::os
