#pragma once

#include "ui/pages/import/games_editor.h"

#include <QTabWidget>

namespace hexapawn {

/// An editor for each text. The tabs show only if there are several.
class SourceTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit SourceTabs(QWidget* parent);

    GamesEditor& add(const Source& source);
    /// The text on show.
    void rename(const QString& name);
    [[nodiscard]] GamesEditor& editor(int tab) const {
        return *static_cast<GamesEditor*>(widget(tab));
    }
    [[nodiscard]] GamesEditor& editor() const { return editor(currentIndex()); }
    [[nodiscard]] std::vector<Source> sources() const;
    /// Whether any text is not just a file's.
    [[nodiscard]] bool hasTyping() const;

    // `import` must be that of the present texts.
    void markMistakes(const Import& import);
    void goToFirstMistake(const Import& import);

private:
    static QString labelFor(const QString& name);
};

} // namespace hexapawn
