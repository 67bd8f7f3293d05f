#include "core/sprites/stand_in.h"

namespace scrollwork {
namespace {

/// The tile size at which one unit of a sketch is one pixel.
constexpr int sketchTile = 16;

struct Inks {
    std::uint8_t outline, white, grey, skin, brown, red, blue, navy, green, yellow, violet;
};

Inks inksOf(const Colours& colours) {
    const auto ink = [&](Rgb wanted) { return nearestIndex(colours, wanted, 1); };
    return {ink({16, 12, 24}),  ink({255, 255, 255}), ink({150, 150, 160}), ink({245, 205, 165}),
            ink({115, 60, 25}), ink({220, 40, 40}),   ink({85, 150, 245}),  ink({35, 45, 170}),
            ink({60, 200, 70}), ink({255, 230, 50}),  ink({195, 60, 205})};
}

/// Flat shapes, drawn at the project's scale so that they stay crisp, and then outlined.
class Sketch {
public:
    Sketch(PixelSize size, int tileSize) : m_tileSize(tileSize), m_image(scaled(PixelRect::at({}, size)).size()) {}

    PixelRect scaled(PixelRect area) const {
        const auto scale = [this](int units) { return units * m_tileSize / sketchTile; };
        return {scale(area.x), scale(area.y), std::max(1, scale(area.right()) - scale(area.x)),
                std::max(1, scale(area.bottom()) - scale(area.y))};
    }

    void block(PixelRect area, std::uint8_t ink) { m_image.fill(scaled(area), ink); }

    void oval(PixelRect area, std::uint8_t ink) {
        area = scaled(area);
        forEachPoint(area.intersected(m_image.bounds()), [&](PixelPos at) {
            const double across = (2.0 * (at.x - area.x) + 1) / area.width - 1;
            const double down = (2.0 * (at.y - area.y) + 1) / area.height - 1;
            if (across * across + down * down <= 1)
                m_image.set(at, ink);
        });
    }

    Image outlined(std::uint8_t ink) const {
        const int reach = std::max(1, m_tileSize / sketchTile);
        const std::array<PixelPos, 4> ways{{{reach, 0}, {-reach, 0}, {0, reach}, {0, -reach}}};
        const auto inked = [this](PixelPos at) { return m_image.bounds().contains(at) && m_image.at(at) != 0; };
        Image result = m_image;
        forEachPoint(m_image.bounds(), [&](PixelPos at) {
            if (!inked(at) && std::ranges::any_of(ways, [&](PixelPos way) { return inked(at + way); }))
                result.set(at, ink);
        });
        return result;
    }

private:
    int m_tileSize;
    Image m_image;
};

constexpr PixelSize figureSize{24, 32};
constexpr PixelRect figureBody{6, 0, 12, 30};

enum class Face : std::uint8_t { Side, Blinking, Front, Back };

/// Feet and hands are given by their offsets from where they hang at rest.
struct Posture {
    PixelPos backFoot;
    PixelPos frontFoot;
    PixelPos hand;
    Face face = Face::Side;
    bool gun = false;
};

Posture postureOf(Role role, int index) {
    constexpr std::array<Posture, 6> strides{{{{-4, -1}, {4, 0}, {-4, -1}},
                                              {{-2, -3}, {1, 0}, {-2, 0}},
                                              {{2, -2}, {-3, 0}, {1, 0}},
                                              {{7, 0}, {-7, -1}, {5, -2}},
                                              {{4, 0}, {-5, -3}, {3, 0}},
                                              {{0, 0}, {-1, -2}, {0, 0}}}};
    constexpr std::array<PixelPos, 6> kicks{{{1, -2}, {3, -4}, {5, -6}, {6, -8}, {4, -5}, {1, -2}}};
    constexpr PixelPos aiming{5, -4};
    const int left = index == 0 ? -2 : 0;
    const int right = -2 - left;
    switch (role) {
    case Role::Idle: return {.face = index == 0 ? Face::Blinking : Face::Front};
    case Role::Run: return strides.at(index);
    case Role::Rise: return {{-3, 0}, {3, -4}, {6, -7}};
    case Role::Fall: return {{-3, -3}, {3, 0}, {-6, -6}};
    case Role::RiseGun: return {{-3, 0}, {3, -4}, aiming, Face::Side, true};
    case Role::FallGun: return {{-3, -3}, {3, 0}, aiming, Face::Side, true};
    case Role::KickLeft: return {{}, kicks.at(index), {-5, -3}};
    case Role::KickRight: return {{}, kicks.at(1 + 2 * index), {-5, -3}};
    case Role::DrawGun: return {{-1, 0}, {1, 0}, {3, -1}, Face::Side, true};
    case Role::Fire: return {{-1, 0}, {1, 0}, aiming, Face::Side, true};
    case Role::Recoil: return {{-1, 0}, {1, 0}, {3, -5}, Face::Side, true};
    case Role::RunGun:
        return {strides.at(2 * index).backFoot, strides.at(2 * index).frontFoot, aiming, Face::Side, true};
    case Role::Climb: return {{0, left}, {0, right}, {6, -7 + left}, Face::Back};
    case Role::WalkUp: return {{0, left}, {0, right}, {6, left}, Face::Back};
    case Role::WalkDown: return {{0, left}, {0, right}, {6, left}, Face::Front};
    default: return {};
    }
}

void drawLimb(Sketch& sketch, PixelPos from, PixelPos to, std::uint8_t ink) {
    constexpr int joints = 6;
    for (int joint = 0; joint <= joints; ++joint)
        sketch.block({from.x + (to.x - from.x) * joint / joints, from.y + (to.y - from.y) * joint / joints, 3, 3}, ink);
}

void drawHead(Sketch& sketch, Face face, const Inks& ink) {
    sketch.oval({6, 3, 12, 12}, face == Face::Back ? ink.brown : ink.skin);
    sketch.oval({6, 2, 12, 6}, ink.red);
    sketch.block({6, 5, face == Face::Front || face == Face::Back ? 12 : 15, 2}, ink.red);
    if (face == Face::Front) {
        sketch.block({9, 8, 1, 3}, ink.outline);
        sketch.block({14, 8, 1, 3}, ink.outline);
    } else if (face != Face::Back) {
        sketch.block({6, 7, 3, 4}, ink.brown);
        sketch.block(face == Face::Blinking ? PixelRect{14, 10, 2, 1} : PixelRect{14, 8, 2, 3}, ink.outline);
    }
}

Sketch figure(const Posture& posture, int tileSize, const Inks& ink) {
    Sketch sketch(figureSize, tileSize);
    const auto drawLeg = [&](PixelPos hip, PixelPos offset) {
        const PixelPos foot = hip + PixelPos{0, 6} + offset;
        drawLimb(sketch, hip, foot, ink.navy);
        sketch.block({foot.x, foot.y + 1, 4, 2}, ink.brown);
    };
    drawLeg({8, 22}, posture.backFoot);
    drawLeg({13, 22}, posture.frontFoot);
    sketch.block({8, 14, 8, 8}, ink.blue);
    sketch.block({8, 21, 8, 2}, ink.navy);
    drawHead(sketch, posture.face, ink);

    const PixelPos hand = PixelPos{10, 19} + posture.hand;
    if (posture.face == Face::Front || posture.face == Face::Back) {
        drawLimb(sketch, {7, 15}, {figureSize.width - 3 - hand.x, hand.y}, ink.white);
        drawLimb(sketch, {14, 15}, hand, ink.white);
    } else {
        drawLimb(sketch, {10, 15}, hand, ink.white);
    }
    sketch.block({hand.x, hand.y + 1, 3, 2}, ink.skin);
    if (posture.gun)
        sketch.block({hand.x + 2, hand.y - 1, 6, 3}, ink.grey);
    return sketch;
}

Sketch walker(int index, bool dead, int tileSize, const Inks& ink) {
    Sketch sketch({20, 14}, tileSize);
    for (int leg = 0; leg < 3; ++leg)
        sketch.block({3 + 4 * leg + index, dead ? 2 : 9, 2, 4}, ink.brown);
    sketch.oval({1, dead ? 5 : 1, 15, dead ? 8 : 10}, dead ? ink.grey : ink.violet);
    sketch.oval({12, dead ? 7 : 4, 7, 6}, ink.yellow);
    sketch.block({16, dead ? 9 : 6, 1, 2}, ink.outline);
    return sketch;
}

Sketch hopper(int height, bool dead, int tileSize, const Inks& ink) {
    Sketch sketch({16, height}, tileSize);
    sketch.oval({1, 1, 14, height - 2}, dead ? ink.grey : ink.green);
    sketch.block({2, height - 3, 12, 2}, dead ? ink.grey : ink.green);
    sketch.oval({8, 3, 5, dead ? 2 : 5}, ink.white);
    sketch.block({11, 4, 1, dead ? 1 : 3}, ink.outline);
    return sketch;
}

Sketch flag(bool lit, int tileSize, const Inks& ink) {
    Sketch sketch({16, 30}, tileSize);
    sketch.block({2, 1, 2, 28}, ink.white);
    for (int stripe = 0; stripe < 4; ++stripe)
        sketch.block({4, (lit ? 2 : 16) + stripe, 3 * stripe + 2, 9 - 2 * stripe}, lit ? ink.green : ink.grey);
    return sketch;
}

Sketch door(int tileSize, const Inks& ink) {
    Sketch sketch({22, 34}, tileSize);
    for (const int inset : {1, 3}) {
        const std::uint8_t colour = inset == 1 ? ink.yellow : ink.brown;
        sketch.oval({inset, inset, 22 - 2 * inset, 20 - 2 * inset}, colour);
        sketch.block({inset, 10, 22 - 2 * inset, 23}, colour);
    }
    sketch.block({15, 19, 2, 2}, ink.yellow);
    return sketch;
}

/// Ovals inside one another, the outermost first.
Sketch rings(PixelSize size, std::initializer_list<std::uint8_t> inks, int tileSize) {
    Sketch sketch(size, tileSize);
    PixelRect area = PixelRect::at({}, size).grown(-1);
    for (const std::uint8_t ink : inks) {
        sketch.oval(area, ink);
        area = area.grown(-2);
    }
    return sketch;
}

Sketch panel(const Inks& ink) {
    Sketch sketch({96, 42}, sketchTile);
    sketch.block({1, 1, 94, 40}, ink.grey);
    sketch.block({2, 2, 92, 38}, ink.navy);
    return sketch;
}

Sketch heart(const Inks& ink) {
    Sketch sketch({9, 8}, sketchTile);
    sketch.block({2, 1, 2, 1}, ink.red);
    sketch.block({5, 1, 2, 1}, ink.red);
    sketch.block({1, 2, 7, 2}, ink.red);
    for (int row = 1; row <= 3; ++row)
        sketch.block({1 + row, 3 + row, 7 - 2 * row, 1}, ink.red);
    return sketch;
}

Sketch hundred(const Inks& ink) {
    Sketch sketch({11, 7}, sketchTile);
    sketch.block({1, 1, 1, 5}, ink.white);
    for (const int left : {3, 7}) {
        sketch.block({left, 1, 3, 5}, ink.white);
        sketch.block({left + 1, 2, 1, 3}, ink.outline);
    }
    return sketch;
}

Sketch sketchOf(Role role, int index, int tileSize, const Inks& ink) {
    switch (role) {
    case Role::Bullet: return rings({8, 6}, {ink.yellow}, tileSize);
    case Role::Panel: return panel(ink);
    case Role::Life: return heart(ink);
    case Role::Points: return hundred(ink);
    case Role::Walker:
    case Role::WalkerDead: return walker(index, role == Role::WalkerDead, tileSize, ink);
    case Role::Hopper: return hopper(index == 0 ? 13 : 17, false, tileSize, ink);
    case Role::HopperDead: return hopper(8, true, tileSize, ink);
    case Role::Checkpoint:
    case Role::CheckpointLit: return flag(role == Role::CheckpointLit, tileSize, ink);
    case Role::Exit: return door(tileSize, ink);
    case Role::Warp: return rings({20, 32}, {ink.violet, ink.blue, ink.white, ink.navy}, tileSize);
    default: return figure(postureOf(role, index), tileSize, ink);
    }
}

} // namespace

std::vector<SpriteFrame> standInFrames(int tileSize, const Colours& colours) {
    std::vector<Role> roles(std::begin(classicRoles), std::end(classicRoles));
    roles.insert(roles.end(), {Role::Climb, Role::Climb, Role::WalkUp, Role::WalkUp, Role::WalkDown, Role::WalkDown,
                               Role::Checkpoint, Role::CheckpointLit, Role::Exit, Role::Warp});

    const Inks inks = inksOf(colours);
    std::array<int, roleCount> drawn{};
    std::vector<SpriteFrame> frames;
    for (const Role role : roles) {
        const Sketch sketch = sketchOf(role, drawn.at(int(role))++, tileSize, inks);
        Image picture = sketch.outlined(inks.outline);
        const PixelRect box = role == Role::Stand ? sketch.scaled(figureBody) : picture.bounds();
        constexpr PixelPos canvasBottomLeft{144, 121};
        frames.push_back({.pixels = std::move(picture), .role = role, .box = box, .origin = canvasBottomLeft});
    }
    return frames;
}

} // namespace scrollwork
