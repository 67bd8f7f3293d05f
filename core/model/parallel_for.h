#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace scrollwork {

/// Calls work(index) for each index below `count`, on all cores, and rethrows what a call throws.
template <class Work>
void parallelFor(int count, const Work& work) {
    std::atomic<int> next = 0;
    const auto takeWork = [&] {
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> others;
    for (int threads = std::min(int(std::thread::hardware_concurrency()), count); threads > 1; --threads)
        others.push_back(std::async(std::launch::async, takeWork));
    takeWork();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace scrollwork
