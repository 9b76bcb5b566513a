#pragma once

#include "ui/look/views/bar.h"
#include "ui/table/area/teaching_area.h"
#include "ui/window/exhibit/banner.h"
#include "ui/window/exhibit/curtain.h"
#include "ui/window/exhibit/exhibit.h"

#include <QCloseEvent>
#include <QResizeEvent>

namespace hexapawn {

/// The whole screen for an exhibit. Only the staff's keys close it.
class ExhibitWindow : public QWidget {
    Q_OBJECT

public:
    /// `language` is the one that each visitor finds.
    ExhibitWindow(Exhibit& exhibit, QString language);

    TeachingArea& area() { return *m_area; }

signals:
    /// It is about to close.
    void left();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    void addButtons(Bar& bar);
    void speak(const QString& language);

    Exhibit& m_exhibit;
    QString m_usualLanguage;
    QString m_language;
    TeachingArea* m_area = nullptr;
    Banner* m_banner = nullptr;
    Curtain* m_curtain = nullptr;
    bool m_mayClose = false;
};

} // namespace hexapawn
