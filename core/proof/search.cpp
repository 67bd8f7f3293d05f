#include "core/proof/search.h"

#include "core/game/moves.h"

#include <numeric>

namespace scrollwork::proof {
namespace {

/// A penalty in frames, large enough that a route with fewer tight jumps always wins.
constexpr int tightJumpRank = 200'000;
/// A small penalty, so that routes walk where jumping is no quicker.
constexpr int jumpRank = 6;
constexpr int longestHold = 2000;
constexpr std::size_t mostLinks = 10'000'000;

} // namespace

Search::Search(const Task& task, Simulator& simulator, const StateQuantizer& quantizer, Heuristic heuristic)
    : m_task(task), m_simulator(simulator), m_quantizer(quantizer), m_heuristic(std::move(heuristic)),
      m_touched(task.stage().size), m_floors(task.stage().size) {
    const std::uint64_t key = quantizer.keyOf(simulator.snapshot(), simulator.collision());
    findOrAdd({.key = key}, key);
    recordReach();
    if (task.meetsCell(game::bodyOf(simulator.snapshot().player, task.stage())))
        m_arrival = m_nodes.front();
}

bool Search::isFull() const {
    return int(m_nodes.size()) >= m_simulator.mostSnapshots() || m_links.size() >= mostLinks;
}

bool Search::run(StepBudget& budget) {
    while (!m_queue.empty()) {
        if (budget.usedUp() || isFull() || (m_heuristic && m_arrival))
            return false;
        const QueueEntry entry = m_queue.top();
        m_queue.pop();
        if (entry.tight || entry.rank == m_nodes[entry.node].rank)
            expand(entry, budget);
    }
    return true;
}

void Search::reopen() {
    for (int index = 0; index < int(m_nodes.size()); ++index) {
        Node& node = m_nodes[index];
        if (!hasFooting(node.snapshot.player) || m_quantizer.finenessAt(node.snapshot) == 0)
            continue;
        m_simulator.restore(node.snapshot);
        const std::uint64_t key = m_quantizer.keyOf(node.snapshot, m_simulator.collision());
        if (std::exchange(node.key, key) == key)
            continue;
        m_index[key ^ m_simulator.surroundingsKey()] = index;
        m_queue.push({node.rank, index, false});
    }
}

void Search::setHeuristic(Heuristic heuristic) {
    m_heuristic = std::move(heuristic);
    for (std::priority_queue<QueueEntry> queue = std::exchange(m_queue, {}); !queue.empty(); queue.pop()) {
        QueueEntry entry = queue.top();
        Node& node = m_nodes[entry.node];
        entry.rank = node.rank = m_heuristic(node.snapshot, node.key).value_or(node.rank);
        m_queue.push(entry);
    }
}

void Search::expand(const QueueEntry& entry, StepBudget& budget) {
    m_nodes[entry.node].tried = true;
    const Snapshot snapshot = m_nodes[entry.node].snapshot;
    m_simulator.restore(snapshot);
    listChoices(m_simulator, m_choices);
    const bool atEdge = !m_heuristic && isAtEdge(snapshot, m_simulator.collision());
    if (atEdge && !entry.tight)
        m_queue.push({std::min(entry.rank, INT32_MAX - 2 * tightJumpRank) + tightJumpRank, entry.node, true});
    for (const Input keys : m_choices)
        if (entry.tight == (atEdge && keys.holds(Key::Jump)))
            attempt(entry, keys, budget);
}

void Search::attempt(const QueueEntry& entry, Input keys, StepBudget& budget) {
    const Snapshot from = m_nodes[entry.node].snapshot;
    m_simulator.restore(from);
    const int cost = m_simulator.cost();
    const int patience = m_simulator.enemyNear() ? 80 : game::kickDuration + 2;
    const int farBelow = from.player.foot.y + 8 * m_task.stage().tileSize * game::finePixel;
    // A jump is followed through known states, since the longest jump may pass through nothing new until it lands.
    const int heading = headingOf(from.player);
    const bool leaps = hasBounced(from.player, m_task.stage().physics) ||
                       (hasFooting(from.player) && (heading == 0 || heading == keys.across()));

    Node next{.parent = entry.node, .hold = {keys}, .tight = entry.tight};
    KeyHold& hold = next.hold;
    int last = entry.node;
    std::uint64_t lastIdentity = m_nodes[last].key ^ m_simulator.surroundingsKey();
    for (int still = 0; still < patience && hold.frames < longestHold;) {
        const game::Player before = m_simulator.snapshot().player;
        if (hold.pressFrames == hold.frames && (hold.frames == 0 || isRising(before)))
            ++hold.pressFrames;
        const Outcome outcome = m_simulator.step(hold.at(hold.frames++));
        const Snapshot& snapshot = m_simulator.snapshot();
        budget.spend(cost);
        recordReach();
        next.rank = entry.rank + hold.frames + (hasFooting(from.player) && keys.holds(Key::Jump) ? jumpRank : 0);
        if (outcome != Outcome::Playing) {
            m_nodes[last].mayLeave = true;
            if (outcome == Outcome::ReachedGoal && (m_lastSteps.empty() || m_lastSteps.back() != last))
                m_lastSteps.push_back(last);
            next.snapshot = snapshot;
            if (outcome == Outcome::ReachedGoal && (!m_arrival || next.rank < m_arrival->rank))
                m_arrival = next;
            return;
        }
        if (snapshot.player == before && !m_simulator.enemyNear())
            return;
        still = snapshot.player.foot == before.foot ? still + 1 : 0;

        next.key = m_quantizer.keyOf(snapshot, m_simulator.collision());
        const std::uint64_t identity = next.key ^ m_simulator.surroundingsKey();
        if (std::exchange(lastIdentity, identity) == identity)
            continue;
        const auto [node, isNew] = findOrAdd(next, identity);
        m_links.push_back({std::exchange(last, node), node});
        if (!leaps || hasFooting(snapshot.player) || (!isNew && snapshot.player.foot.y > farBelow) || isFull())
            return;
    }
}

std::pair<int, bool> Search::findOrAdd(Node node, std::uint64_t identity) {
    int& index = m_index[identity];
    if (index != KeyIndex::none) {
        // A jump finds its landing before a quicker walk does. Prefer the walk, or routes would hop all the way.
        Node& known = m_nodes[index];
        if (!m_heuristic && !known.tried && node.rank < known.rank && hasFooting(known.snapshot.player)) {
            node.snapshot = m_simulator.save();
            known = node;
            m_queue.push({node.rank, index, false});
        }
        return {index, false};
    }
    index = int(m_nodes.size());
    node.snapshot = m_simulator.save();
    if (m_heuristic)
        node.rank = m_heuristic(node.snapshot, node.key).value_or(node.parent < 0 ? 0 : m_nodes[node.parent].rank + 2);
    m_nodes.push_back(node);
    m_queue.push({node.rank, index, false});
    return {index, true};
}

void Search::recordReach() {
    const Snapshot& snapshot = m_simulator.snapshot();
    const game::Stage& stage = m_task.stage();
    if (snapshot.level != stage.key)
        return;
    const PixelRect body = game::bodyOf(snapshot.player, stage);
    m_touched.add(stage.cellsUnder(body.grown(1)));
    if (snapshot.player.action == game::Action::Stand || snapshot.player.action == game::Action::Run) {
        // A classic player stands in the floor's top row. In top-down, the floor is under his body.
        const int row = body.bottom() - (stage.rules.set != RuleSet::Platformer);
        forEachPoint(stage.cellsUnder({body.x, row, body.width, 1}), [&](CellPos cell) {
            if (!m_floors.contains(cell) && m_task.cache().canStandOn(cell))
                m_floors.add(cell);
        });
    }
}

std::vector<Search::Node> Search::route() const {
    if (!m_arrival)
        return {};
    std::vector<Node> route{*m_arrival};
    while (route.back().parent >= 0)
        route.push_back(m_nodes[route.back().parent]);
    std::ranges::reverse(route);
    return route;
}

std::vector<int> distancesTo(const Search& search, const std::vector<int>& ends) {
    std::vector<int> firstInto(search.nodes().size() + 1);
    for (const Search::Link& link : search.links())
        ++firstInto[link.to];
    std::partial_sum(firstInto.begin(), firstInto.end(), firstInto.begin());
    std::vector<int> sources(search.links().size());
    for (const Search::Link& link : search.links())
        sources[--firstInto[link.to]] = link.from;

    std::vector<int> distances(search.nodes().size(), -1);
    std::vector<int> order;
    const auto reach = [&](int node, int distance) {
        if (distances[node] < 0) {
            distances[node] = distance;
            order.push_back(node);
        }
    };
    for (const int end : ends)
        reach(end, 0);
    for (std::size_t done = 0; done < order.size();) {
        const int node = order[done++];
        for (int link = firstInto[node]; link < firstInto[node + 1]; ++link)
            reach(sources[link], distances[node] + 1);
    }
    return distances;
}

std::vector<Input> scriptOf(const std::vector<Search::Node>& route) {
    std::vector<Input> script;
    for (const Search::Node& node : route)
        for (int frame = 0; frame < node.hold.frames; ++frame)
            script.push_back(node.hold.at(frame));
    return script;
}

} // namespace scrollwork::proof
