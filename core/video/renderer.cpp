#include "core/video/renderer.h"

#include "core/video/redraw.h"

namespace scrollwork {

void Renderer::setProject(const Project& project) {
    m_project = project;
    m_pages.setProject(project);
    m_halfScreens.setProject(project);
}

void Renderer::draw(const Scene& scene) {
    if (HalfScreenVideo::canDraw(m_project)) {
        m_technique = Technique::HalfScreens;
        m_redrawn = m_halfScreens.draw(scene);
    } else if (m_project.target != Target::Gba && PageScroller::canDraw(m_project.levels[scene.level])) {
        m_technique = Technique::Pages;
        m_pages.draw(scene);
    } else {
        m_technique = Technique::Redraw;
        m_redrawn = redraw(m_project, scene);
    }
}

} // namespace scrollwork
