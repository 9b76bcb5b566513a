#include "ui/pages/import/source_tabs.h"

#include "core/base/refusal.h"
#include "ui/look/paint/icons.h"

namespace hexapawn {

SourceTabs::SourceTabs(QWidget* parent) : QTabWidget(parent) {
    setElideMode(Qt::ElideRight);
    setTabBarAutoHide(true);
    setTabsClosable(true);
    // Otherwise Tab gets stuck in the tab bar while that is hidden.
    setFocusProxy(nullptr);
    setFocusPolicy(Qt::NoFocus);
}

QString SourceTabs::labelFor(const QString& name) {
    return name.isEmpty() ? tr("Typed") : printable(name).replace(u'&', QStringLiteral("&&"));
}

GamesEditor& SourceTabs::add(const Source& source) {
    return editor(addTab(new GamesEditor(source, this), labelFor(source.name)));
}

void SourceTabs::rename(const QString& name) {
    editor().name = name;
    setTabText(currentIndex(), labelFor(name));
}

std::vector<Source> SourceTabs::sources() const {
    std::vector<Source> all;
    all.reserve(count());
    for (int tab = 0; tab < count(); ++tab) {
        all.push_back({editor(tab).name, editor(tab).text()});
    }
    return all;
}

bool SourceTabs::hasTyping() const {
    return std::ranges::any_of(findChildren<GamesEditor*>(), [](const GamesEditor* each) {
        return each->document()->isModified() && !each->document()->isEmpty();
    });
}

void SourceTabs::markMistakes(const Import& import) {
    for (int tab = 0; tab < count(); ++tab) {
        editor(tab).markMistakes(import.entries[tab]);
        const bool needsALook = std::ranges::any_of(import.entries[tab], [](const Entry& entry) {
            return entry.isMistake() || entry.hasNote();
        });
        setTabIcon(tab, iconOf(needsALook ? Icon::Pencil : Icon::Check));
    }
}

void SourceTabs::goToFirstMistake(const Import& import) {
    for (int tab = 0; tab < count(); ++tab) {
        if (const auto found = std::ranges::find_if(import.entries[tab], &Entry::isMistake);
            found != import.entries[tab].end()) {
            setCurrentIndex(tab);
            editor().goToLine(found->line);
            editor().setFocus();
            return;
        }
    }
}

} // namespace hexapawn
