#include "core/proof/search.h"

#include "core/game/moves.h"

#include <numeric>

namespace scrollwork::proof {
namespace {

/// A penalty in frames, large enough that a route with fewer tight jumps always wins.
constexpr int daringRank = 200'000;
/// A small penalty, so that routes walk where jumping is no quicker.
constexpr int jumpRank = 6;
constexpr int longestManoeuvre = 2000;
constexpr std::size_t mostLinks = 10'000'000;

} // namespace

Search::Search(const Quest& quest, Pawn& pawn, const Grain& grain, Guide guide)
    : m_quest(quest), m_pawn(pawn), m_grain(grain), m_guide(std::move(guide)), m_touched(quest.stage().size),
      m_floors(quest.stage().size) {
    const std::uint64_t key = grain.keyOf(pawn.pose(), pawn.ground());
    settle({.key = key}, key);
    leaveMark();
    if (quest.meetsCell(game::bodyOf(pawn.pose().player, quest.stage())))
        m_arrival = m_nodes.front();
}

bool Search::isFull() const {
    return int(m_nodes.size()) >= m_pawn.mostPoses() || m_links.size() >= mostLinks;
}

bool Search::run(Allowance& allowance) {
    while (!m_turns.empty()) {
        if (allowance.usedUp() || isFull() || (m_guide && m_arrival))
            return false;
        const Turn turn = m_turns.top();
        m_turns.pop();
        if (turn.daring || turn.rank == m_nodes[turn.node].rank)
            expand(turn, allowance);
    }
    return true;
}

void Search::reopen() {
    for (int index = 0; index < int(m_nodes.size()); ++index) {
        Node& node = m_nodes[index];
        if (!hasFooting(node.pose.player) || m_grain.finenessAt(node.pose) == 0)
            continue;
        m_pawn.resume(node.pose);
        const std::uint64_t key = m_grain.keyOf(node.pose, m_pawn.ground());
        if (std::exchange(node.key, key) == key)
            continue;
        m_index[key ^ m_pawn.surroundings()] = index;
        m_turns.push({node.rank, index, false});
    }
}

void Search::follow(Guide guide) {
    m_guide = std::move(guide);
    for (std::priority_queue<Turn> turns = std::exchange(m_turns, {}); !turns.empty(); turns.pop()) {
        Turn turn = turns.top();
        Node& node = m_nodes[turn.node];
        turn.rank = node.rank = m_guide(node.pose, node.key).value_or(node.rank);
        m_turns.push(turn);
    }
}

void Search::expand(const Turn& turn, Allowance& allowance) {
    m_nodes[turn.node].tried = true;
    const Pose pose = m_nodes[turn.node].pose;
    m_pawn.resume(pose);
    listChoices(m_pawn, m_choices);
    const bool brink = !m_guide && isOnTheBrink(pose, m_pawn.ground());
    if (brink && !turn.daring)
        m_turns.push({std::min(turn.rank, INT32_MAX - 2 * daringRank) + daringRank, turn.node, true});
    for (const Input keys : m_choices)
        if (turn.daring == (brink && keys.holds(Key::Jump)))
            attempt(turn, keys, allowance);
}

void Search::attempt(const Turn& turn, Input keys, Allowance& allowance) {
    const Pose from = m_nodes[turn.node].pose;
    m_pawn.resume(from);
    const int cost = m_pawn.cost();
    const int patience = m_pawn.threatened() ? 80 : game::kickDuration + 2;
    const int farBelow = from.player.foot.y + 8 * m_quest.stage().tileSize * game::finePixel;
    // A jump is followed through known states, since the longest jump may pass through nothing new until it lands.
    const int heading = headingOf(from.player);
    const bool leaps = hasBounced(from.player, m_quest.stage().physics) ||
                       (hasFooting(from.player) && (heading == 0 || heading == keys.across()));

    Node next{.parent = turn.node, .manoeuvre = {keys}, .daring = turn.daring};
    Manoeuvre& manoeuvre = next.manoeuvre;
    int last = turn.node;
    std::uint64_t lastIdentity = m_nodes[last].key ^ m_pawn.surroundings();
    for (int still = 0; still < patience && manoeuvre.frames < longestManoeuvre;) {
        const game::Player before = m_pawn.pose().player;
        if (manoeuvre.pressFrames == manoeuvre.frames && (manoeuvre.frames == 0 || isRising(before)))
            ++manoeuvre.pressFrames;
        const Outcome outcome = m_pawn.step(manoeuvre.at(manoeuvre.frames++));
        const Pose& pose = m_pawn.pose();
        allowance.spend(cost);
        leaveMark();
        next.rank = turn.rank + manoeuvre.frames + (hasFooting(from.player) && keys.holds(Key::Jump) ? jumpRank : 0);
        if (outcome != Outcome::Plays) {
            m_nodes[last].mayLeave = true;
            if (outcome == Outcome::Arrives && (m_lastSteps.empty() || m_lastSteps.back() != last))
                m_lastSteps.push_back(last);
            next.pose = pose;
            if (outcome == Outcome::Arrives && (!m_arrival || next.rank < m_arrival->rank))
                m_arrival = next;
            return;
        }
        if (pose.player == before && !m_pawn.threatened())
            return;
        still = pose.player.foot == before.foot ? still + 1 : 0;

        next.key = m_grain.keyOf(pose, m_pawn.ground());
        const std::uint64_t identity = next.key ^ m_pawn.surroundings();
        if (std::exchange(lastIdentity, identity) == identity)
            continue;
        const auto [node, isNew] = settle(next, identity);
        m_links.push_back({std::exchange(last, node), node});
        if (!leaps || hasFooting(pose.player) || (!isNew && pose.player.foot.y > farBelow) || isFull())
            return;
    }
}

std::pair<int, bool> Search::settle(Node node, std::uint64_t identity) {
    int& index = m_index[identity];
    if (index != KeyIndex::none) {
        // A jump finds its landing before a quicker walk does. Prefer the walk, or routes would hop all the way.
        Node& known = m_nodes[index];
        if (!m_guide && !known.tried && node.rank < known.rank && hasFooting(known.pose.player)) {
            node.pose = m_pawn.keep();
            known = node;
            m_turns.push({node.rank, index, false});
        }
        return {index, false};
    }
    index = int(m_nodes.size());
    node.pose = m_pawn.keep();
    if (m_guide)
        node.rank = m_guide(node.pose, node.key).value_or(node.parent < 0 ? 0 : m_nodes[node.parent].rank + 2);
    m_nodes.push_back(node);
    m_turns.push({node.rank, index, false});
    return {index, true};
}

void Search::leaveMark() {
    const Pose& pose = m_pawn.pose();
    const game::Stage& stage = m_quest.stage();
    if (pose.level != stage.key)
        return;
    const PixelRect body = game::bodyOf(pose.player, stage);
    m_touched.add(stage.cellsUnder(body.grown(1)));
    if (pose.player.action == game::Action::Stand || pose.player.action == game::Action::Run) {
        // A classic player stands in the floor's top row. In top-down, the floor is under his body.
        const int row = body.bottom() - (stage.rules.set != RuleSet::Platformer);
        forEachPoint(stage.cellsUnder({body.x, row, body.width, 1}), [&](CellPos cell) {
            if (!m_floors.contains(cell) && m_quest.home().bears(cell))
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
        for (int frame = 0; frame < node.manoeuvre.frames; ++frame)
            script.push_back(node.manoeuvre.at(frame));
    return script;
}

} // namespace scrollwork::proof
