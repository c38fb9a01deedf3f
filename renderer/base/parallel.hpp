#pragma once

#include <cstddef>

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

namespace tbn {

/// Calls `body(i)` for each i below `count`, on all cores, in runs of about `grain` or more.
template <typename Body>
void parallelFor(std::size_t count, std::size_t grain, const Body& body) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain), [&](const auto& range) {
        for (std::size_t i = range.begin(); i != range.end(); ++i) body(i);
    });
}

/// Call it before a driver is opened. TBB's first use loads libraries, and would wait for the driver's to load.
inline void startWorkers() {
    parallelFor(2, 1, [](std::size_t) {});
}

}  // namespace tbn
