#include "core/model/uid.h"

#include "core/base/hash.h"

#include <random>

namespace scrollwork {

int randomUid() {
    thread_local std::mt19937_64 engine = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64(seed);
    }();
    return std::uniform_int_distribution(firstUid, firstDerivedUid - 1)(engine);
}

int takeDerivedUid(std::uint64_t hash, std::unordered_set<int>& taken) {
    // Thousands of things may have one hash. A jump after a few attempts spares each a walk over all the others.
    constexpr std::uint64_t lastInOrder = 16;
    for (std::uint64_t attempt = 0;; attempt += attempt == lastInOrder ? taken.size() + 1 : 1)
        if (const int id = firstDerivedUid + int(mixHash(hash, attempt) >> 35); taken.insert(id).second)
            return id;
}

} // namespace scrollwork
