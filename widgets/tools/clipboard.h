#pragma once

#include "core/levels/clipboard_content.h"
#include "widgets/tools/tool.h"

namespace scrollwork {

/// Other Scrollwork windows get the content as a packed project, encoded only when one asks for it.
void putOnClipboard(ClipboardContent content);

/// Empty if the clipboard holds another format, or data that cannot be decoded.
std::optional<ClipboardContent> clipboardContent();

/// Objects come along only with all layers, so that a plain copy can become the brush.
Block forClipboard(const ToolContext& context, Block block);
/// False, with a notice, if nothing is selected.
bool copySelection(const ToolContext& context);
/// Makes the clipboard fit the open level and lets `place` put it down, all as one undo step.
std::optional<Paste> receivePaste(const ToolContext& context, const QString& label,
                                  const std::function<void(Project&, const Paste&, CellPos)>& place);

} // namespace scrollwork
