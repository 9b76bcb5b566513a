#include "ui/window/exhibit/exhibit_window.h"

#include "ui/pages/dialogs/exhibit_dialog.h"
#include "ui/table/board/board_view.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/window/shared/appearance.h"
#include "ui/window/shared/audio_actions.h"
#include "ui/window/shared/play_wiring.h"

#include <QAction>
#include <QShortcut>

#include <utility>

namespace hexapawn {

ExhibitWindow::ExhibitWindow(Exhibit& exhibit, QString language)
    : m_exhibit(exhibit), m_usualLanguage(std::move(language)), m_language(m_usualLanguage) {
    setWindowTitle(QStringLiteral("Hexapawn"));
    setWindowFlag(Qt::FramelessWindowHint);
    auto* leave = new QShortcut(ExhibitDialog::keysToLeave(), this);
    connect(leave, &QShortcut::activated, this, [this] {
        m_mayClose = true;
        emit left();
        close();
    });
    connect(&exhibit, &Exhibit::stateChanged, this, [this] {
        if (m_exhibit.state() == Exhibit::State::Attracting) {
            speak(m_usualLanguage);
        }
    });
    build();
    qApp->installEventFilter(this);
}

void ExhibitWindow::build() {
    delete m_area;
    delete m_banner;
    delete m_curtain;
    m_banner = new Banner(m_exhibit, this);
    connect(m_banner, &Banner::picked, this, [this](const Family* game) { m_exhibit.pick(*game); });
    m_area = createTeachingArea(m_exhibit, Audience::Visitors, this);
    addButtons(*m_area->toolBar);
    if (m_exhibit.hasSound()) {
        addSpeaker(*m_area->caption, m_exhibit.audio);
    }
    m_area->challenges->offerOnly(m_exhibit.games());
    connect(m_area->challenges, &ChallengeStrip::chosen, &m_exhibit, &Exhibit::takeUp);
    m_curtain = new Curtain(m_exhibit, this);
    connect(m_curtain, &Curtain::touched, &m_exhibit, &Exhibit::noteVisitor);
    resizeEvent(nullptr);
    m_banner->show();
    m_area->show();
    m_area->board->setFocus();
}

void ExhibitWindow::addButtons(Bar& bar) {
    QAction* hint = bar.addButton(Icon::Hint, tr("Hint"), {}, [this] {
        m_exhibit.rewind.leave();
        m_exhibit.input.askForHint();
    });
    QAction* practise = bar.addButton(Icon::Train, {}, {}, [this] { m_exhibit.practise(); });
    bar.addButton(Icon::Chart, tr("Score"), {},
                  [this] { m_exhibit.options.setShowsScore(!m_exhibit.options.showsScore()); });
    bar.addStretch();
    if (m_exhibit.hasSound()) {
        bar.addAction(muteAction(m_exhibit.audio, &bar));
    }
    // It is labelled in the language that it leads to, which is the one that its user can read.
    const QStringList codes = appearance::languages();
    const QString& next = codes.at((codes.indexOf(m_language) + 1) % codes.size());
    bar.addButton(Icon::Globe, appearance::nameOfLanguage(next), {}, [this, next] { speak(next); });
    bar.addButton(Icon::Reset, tr("Start again"), {}, [this] { m_exhibit.startAgain(); });
    bar.enlargeButtons(fingerSize);

    const auto follow = [=, this] {
        const bool trains = m_exhibit.trainer.isRunning();
        hint->setEnabled(!trains && !m_exhibit.playback.scene().waitsForChore);
        if (const QString text = trains ? tr("Stop practising") : tr("Let it practise");
            text != practise->text()) {
            practise->setText(text);
            practise->setIcon(iconOf(trains ? Icon::Stop : Icon::Train));
        }
    };
    connect(&m_exhibit.playback, &Playback::sceneChanged, &bar, follow);
    follow();
}

void ExhibitWindow::speak(const QString& language) {
    if (m_language == language) {
        return;
    }
    m_language = language;
    // Later, since the button that asked for it is still at work.
    QMetaObject::invokeMethod(
        this,
        [this] {
            appearance::applyLanguage(m_language);
            if (const auto* said = m_exhibit.playback.remarkOf<Caption>();
                said != nullptr && said->offer != Offer::Nothing) {
                m_exhibit.greet();
            } else {
                m_exhibit.playback.say(std::nullopt);
            }
            build();
        },
        Qt::QueuedConnection);
}

bool ExhibitWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        if (!isFullScreen() || isMinimized()) {
            QMetaObject::invokeMethod(this, &QWidget::showFullScreen, Qt::QueuedConnection);
        }
        m_area->arrange();
    }
    return QWidget::event(event);
}

bool ExhibitWindow::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress;
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel;
    const bool isBehindCurtain = m_exhibit.state() != Exhibit::State::Visited;
    if (isKey || (isPress && !isBehindCurtain)) {
        m_exhibit.noteVisitor();
    }
    return (isKey && isBehindCurtain) || event->type() == QEvent::ContextMenu ||
           event->type() == QEvent::ToolTip || QWidget::eventFilter(watched, event);
}

void ExhibitWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_mayClose);
}

void ExhibitWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_banner->setGeometry(0, 0, width(), Banner::heightIn(size()));
    m_area->setGeometry(rect().adjusted(0, m_banner->height(), 0, 0));
    m_curtain->setGeometry(rect());
    m_curtain->setInvitationsPlace(m_area->places().bar.translated(m_area->pos()));
}

} // namespace hexapawn
