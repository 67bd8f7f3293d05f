#include "core/video/renderer.h"

#include "core/video/redraw.h"

namespace scrollwork {

void Renderer::setProject(const Project& project) {
    m_project = project;
    m_pages.setProject(project);
}

void Renderer::draw(const Scene& scene) {
    m_flipped = PageScroller::canDraw(m_project.levels[scene.level]);
    if (m_flipped)
        m_pages.draw(scene);
    else
        m_redrawn = redraw(m_project, scene);
}

} // namespace scrollwork
