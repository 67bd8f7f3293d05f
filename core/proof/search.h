#pragma once

#include "core/proof/allowance.h"
#include "core/proof/cell_mask.h"
#include "core/proof/grain.h"
#include "core/proof/key_index.h"
#include "core/proof/manoeuvre.h"

#include <deque>
#include <functional>
#include <queue>

namespace scrollwork::proof {

/// Tries keys on a pawn, from its start outwards. Every node is a moment that its manoeuvres really lead to, so all
/// that the search reaches can be reached. Moments that are alike are merged, so what it misses may still be within
/// reach.
class Search {
public:
    struct Node {
        Pose pose;
        int parent = -1;
        std::uint64_t key = 0;
        int rank = 0;        ///< The lowest is tried first.
        Manoeuvre manoeuvre; ///< From the parent.
        bool daring = false; ///< That manoeuvre is a last-moment jump.
        bool tried = false;
        bool mayLeave = false; ///< One from here ends at the goal, in death or in another level.
    };
    struct Link {
        int from;
        int to;
    };
    /// Ranks a moment by its key. Without an answer, it ranks a little behind its parent.
    using Guide = std::function<std::optional<int>(const Pose&, std::uint64_t key)>;

    /// Without a guide, the quickest way is tried first, and last-moment jumps only when nothing else is left.
    Search(const Quest& quest, Pawn& pawn, const Grain& grain, Guide guide = {});

    /// True when nothing is left to try. A guided search stops as soon as it arrives.
    bool run(Allowance& allowance);
    /// Tries again from the footholds at which the grain has become finer.
    void reopen();
    /// Ranks what is still to be tried anew.
    void follow(Guide guide);

    const std::deque<Node>& nodes() const { return m_nodes; }
    const std::deque<Link>& links() const { return m_links; }
    /// The nodes from which a manoeuvre arrives.
    const std::vector<int>& lastSteps() const { return m_lastSteps; }
    /// From the start to the goal; empty while there is no route.
    std::vector<Node> route() const;
    bool arrived() const { return m_arrival.has_value(); }

    /// In the quest's level: what the body came within a pixel of, and what it stood on.
    const CellMask& touched() const { return m_touched; }
    const CellMask& floors() const { return m_floors; }

private:
    struct Turn {
        int rank;
        int node;
        bool daring; ///< The turn for its last-moment jumps.

        bool operator<(const Turn& other) const { return rank != other.rank ? rank > other.rank : node < other.node; }
    };

    bool isFull() const;
    void expand(const Turn& turn, Allowance& allowance);
    void attempt(const Turn& turn, Input keys, Allowance& allowance);
    /// The pawn's present node, and whether it is new.
    std::pair<int, bool> settle(Node node, std::uint64_t identity);
    void leaveMark();

    const Quest& m_quest;
    Pawn& m_pawn;
    const Grain& m_grain;
    Guide m_guide;

    std::deque<Node> m_nodes;
    std::deque<Link> m_links;
    std::vector<int> m_lastSteps;
    KeyIndex m_index;
    std::priority_queue<Turn> m_turns;
    std::optional<Node> m_arrival;
    std::vector<Input> m_choices;
    CellMask m_touched;
    CellMask m_floors;
};

/// For each node, how many links lie between it and the nearest of `ends`; -1 if none is within its reach.
std::vector<int> distancesTo(const Search& search, const std::vector<int>& ends);

/// The keys for each frame.
std::vector<Input> scriptOf(const std::vector<Search::Node>& route);

} // namespace scrollwork::proof
