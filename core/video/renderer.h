#pragma once

#include "core/video/page_scroller.h"

namespace scrollwork {

/// Turns scenes into frames by the technique that suits their level.
class Renderer {
public:
    explicit Renderer(const Project& project) : m_project(project), m_pages(project) {}

    void setProject(const Project& project);
    /// The scene's level must be in the project.
    void draw(const Scene& scene);

    /// The last frame is the part window() of surface(): a flip copies nothing.
    const Image& surface() const { return m_flipped ? m_pages.memory().surface() : m_redrawn; }
    PixelRect window() const { return m_flipped ? m_pages.window() : m_redrawn.bounds(); }
    Image frame() const { return surface().copied(window()); }

    /// Null when the last frame was a plain redraw.
    const PageScroller* pages() const { return m_flipped ? &m_pages : nullptr; }

private:
    Project m_project;
    PageScroller m_pages;
    Image m_redrawn;
    bool m_flipped = false;
};

} // namespace scrollwork
