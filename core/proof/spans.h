#pragma once

#include <algorithm>
#include <map>
#include <vector>

namespace scrollwork::proof {

/// The pixels of a row from `left` up to, but without, `right`.
struct Span {
    int left = 0;
    int right = 0;

    bool operator==(const Span&) const = default;
};

/// A growing set of pixels in one row.
class Spans {
public:
    /// False when it had them all already.
    bool add(Span span) {
        if (span.left >= span.right || within(span) == std::vector{span})
            return false;
        for (auto other = m_leftOf.lower_bound(span.left); other != m_leftOf.end() && other->second <= span.right;
             other = m_leftOf.erase(other))
            span = {std::min(span.left, other->second), std::max(span.right, other->first)};
        m_leftOf.emplace(span.right, span.left);
        return true;
    }

    /// The parts of the set that lie in `span`, from the left.
    std::vector<Span> within(Span span) const {
        std::vector<Span> parts;
        for (auto own = m_leftOf.upper_bound(span.left); own != m_leftOf.end() && own->second < span.right; ++own)
            parts.push_back({std::max(span.left, own->second), std::min(span.right, own->first)});
        return parts;
    }

private:
    std::map<int, int> m_leftOf; ///< By each span's right end. No two touch.
};

} // namespace scrollwork::proof
