#pragma once

#include "core/proof/cell_mask.h"
#include "core/proof/key_hold.h"
#include "core/proof/key_index.h"
#include "core/proof/state_quantizer.h"
#include "core/proof/step_budget.h"

#include <deque>
#include <functional>
#include <queue>

namespace scrollwork::proof {

/// A best-first search over inputs. Every node is a state that real inputs lead to, so all that it reaches is
/// reachable. Similar states are merged, so what it misses may be reachable too.
class Search {
public:
    struct Node {
        Snapshot snapshot;
        int parent = -1;
        std::uint64_t key = 0;
        int rank = 0;       ///< The lowest is tried first.
        KeyHold hold;       ///< From the parent.
        bool tight = false; ///< `hold` is a tight jump.
        bool tried = false;
        bool mayLeave = false; ///< Some hold from here ends at the goal, in death or in another level.
    };
    struct Link {
        int from;
        int to;
    };
    /// Ranks a state. If it returns nothing, the state ranks just behind its parent.
    using Heuristic = std::function<std::optional<int>(const Snapshot&, std::uint64_t key)>;

    /// Without a heuristic, the quickest way is tried first, and tight jumps only when nothing else is left.
    Search(const Task& task, Simulator& simulator, const StateQuantizer& quantizer, Heuristic heuristic = {});

    /// True when nothing is left to try. With a heuristic, it stops as soon as it reaches the goal.
    bool run(StepBudget& budget);
    /// Queues again the nodes with a footing whose area has been refined.
    void reopen();
    /// Also ranks the queued nodes again.
    void setHeuristic(Heuristic heuristic);

    const std::deque<Node>& nodes() const { return m_nodes; }
    const std::deque<Link>& links() const { return m_links; }
    /// The nodes from which one hold reaches the goal.
    const std::vector<int>& lastSteps() const { return m_lastSteps; }
    /// From the start to the goal; empty while there is no route.
    std::vector<Node> route() const;
    bool arrived() const { return m_arrival.has_value(); }

    /// In the task's level: the cells that the body came within a pixel of, and those that it stood on.
    const CellMask& touched() const { return m_touched; }
    const CellMask& floors() const { return m_floors; }

private:
    struct QueueEntry {
        int rank;
        int node;
        bool tight; ///< Tries the node's tight jumps, which are queued separately.

        bool operator<(const QueueEntry& other) const {
            return rank != other.rank ? rank > other.rank : node < other.node;
        }
    };

    bool isFull() const;
    void expand(const QueueEntry& entry, StepBudget& budget);
    void attempt(const QueueEntry& entry, Input keys, StepBudget& budget);
    /// The node for the simulator's current state, and whether it is new.
    std::pair<int, bool> findOrAdd(Node node, std::uint64_t identity);
    void recordReach();

    const Task& m_task;
    Simulator& m_simulator;
    const StateQuantizer& m_quantizer;
    Heuristic m_heuristic;

    std::deque<Node> m_nodes;
    std::deque<Link> m_links;
    std::vector<int> m_lastSteps;
    KeyIndex m_index;
    std::priority_queue<QueueEntry> m_queue;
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
