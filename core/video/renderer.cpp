#include "core/video/renderer.h"

#include "core/video/redraw.h"

namespace scrollwork {

void Renderer::setProject(const Project& project) {
    m_project = project;
    m_playsPlainly.reset();
    m_pages.setProject(project);
    m_halfScreens.setProject(project);
}

void Renderer::draw(const Scene& scene) {
    const Level& level = m_project.levels[scene.level];
    if (!m_playsPlainly || m_playsPlainly->first != level.id)
        m_playsPlainly = {level.id, playsPlainly(m_project, level)};
    const bool plain = m_playsPlainly->second;
    if (plain && HalfScreenVideo::canDraw(m_project)) {
        m_technique = Technique::HalfScreens;
        m_redrawn = m_halfScreens.draw(scene);
    } else if (plain && m_project.target != Target::Gba && PageScroller::canDraw(level)) {
        m_technique = Technique::Pages;
        m_pages.draw(scene);
    } else {
        m_technique = Technique::Redraw;
        m_redrawn = redraw(m_project, scene, m_compositor);
    }
}

} // namespace scrollwork
