#include "ui/model/workspace/workspace.h"

#include "core/play/duel.h"

#include <QRandomGenerator>
#include <QStandardPaths>

namespace hexapawn {

Folders Folders::ofUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Workspace::Workspace(const Folders& folders)
    : settings(folders.settings), brainDocument(history, DocumentKind::Brain, folders.data, files),
      duelDocument(duel.history, DocumentKind::Duel, folders.data, files),
      classDocument(classHistory, DocumentKind::Class, folders.data, files),
      classes(classDocument, folders.data, files) {
    for (PlayModel* play : plays()) {
        play->playback.setSpeed(settings.speed());
        connect(&play->playback, &Playback::speedChanged, this, [this](Speed speed) {
            settings.setSpeed(speed);
            for (PlayModel* each : plays()) {
                if (each->playback.speed() != speed) {
                    each->playback.setSpeed(speed);
                }
            }
        });
    }
    playback.setHandsOn(settings.handsOn());
    connectAudio();
    for (const Document* writer : documents()) {
        for (const Document* each : documents()) {
            connect(writer, &Document::wrote, each, &Document::noteWritten);
        }
    }
    connect(&workshop, &Workshop::changed, this, [this] { settings.setDraft(workshop.draft()); });
    connect(&workshop, &Workshop::wasKept, this,
            [this](const Draft& game) { settings.keepDraft(game); });
    connect(&classHistory, &UndoHistory::changed, this, &Workspace::classChanged);
    connect(&history, &UndoHistory::changed, this, [this] {
        if (classHistory.classroom().groups.empty()) {
            emit classChanged();
        }
    });
    connect(&playback, &Playback::handsOnChosen, this,
            [this](bool handsOn) { settings.setHandsOn(handsOn); });
    connect(&playback, &Playback::guideEnded, this, [this] { settings.noteGuideSeen(); });
    connect(this, &PlayModel::proved, this, [this] { settings.noteRun(history.brain()); });
}

void Workspace::connectAudio() {
    for (const PlayModel* play : plays()) {
        audio.follow(play->playback);
    }
    audio.setMuted(settings.isMuted());
    audio.setReadsAloud(settings.readsAloud());
    connect(&audio, &Audio::changed, this, [this] {
        // A device that comes or goes is no reason to write a file.
        if (audio.isMuted() != settings.isMuted()) {
            settings.setMuted(audio.isMuted());
        }
        if (audio.readsAloud() != settings.readsAloud()) {
            settings.setReadsAloud(audio.readsAloud());
        }
    });
}

void Workspace::restore(std::optional<std::uint64_t> seed) {
    brainDocument.restore(seed);
    brainDocument.waitUntilRestored();
    m_variantAtLastDuel = history.session().variant;
    duelDocument.restore(seed);
    classDocument.restore();
}

void Workspace::seatOwnMachineIfDue() {
    const Session& own = history.session();
    const bool playsAnotherGame =
        own.variant != m_variantAtLastDuel && own.variant != duel.history.session().variant;
    m_variantAtLastDuel = own.variant;
    const Transition seated{
        duelOf(*own.brain(), newPartnerFor(own.brain()->setup()), own.generator)};
    if (!duel.history.session().isDuel()) {
        duel.history.begin(seated);
    } else if (playsAnotherGame) {
        duel.history.replace(seated);
    }
}

void Workspace::show(PageId page) {
    if (page == m_page) {
        return;
    }
    if (PlayModel* play = currentPlay(); play != nullptr && play->trainer.isWatched()) {
        play->trainer.stop();
    }
    m_page = page;
    if (Document* document = currentDocument()) {
        document->waitUntilRestored();
    }
    if (const Session& people = twoPeople.history.session();
        page == PageId::TwoPeople &&
        (people.brain() || people.variant != history.session().variant)) {
        twoPeople.history.begin(
            Transition{Session(history.session().variant, Person(), Person(), Generator())});
    } else if (page == PageId::Duel) {
        seatOwnMachineIfDue();
    }
    emit pageChanged();
}

Document& Workspace::show(DocumentKind kind) {
    if (kind == DocumentKind::Duel) {
        m_variantAtLastDuel = history.session().variant;
    }
    show(std::array{PageId::Machine, PageId::Duel, PageId::Class}.at(static_cast<int>(kind)));
    return *currentDocument();
}

PlayModel* Workspace::currentPlay() {
    const auto index = static_cast<std::size_t>(m_page);
    return index < plays().size() ? plays().at(index) : nullptr;
}

Undoable* Workspace::currentUndo() {
    return m_page == PageId::Workshop ? static_cast<Undoable*>(&workshop) : currentHistory();
}

UndoHistory* Workspace::currentHistory() {
    if (PlayModel* play = currentPlay()) {
        return &play->history;
    }
    return m_page == PageId::Class ? &classHistory : nullptr;
}

Document* Workspace::currentDocument() {
    for (Document* document : documents()) {
        if (&document->history == currentHistory()) {
            return document;
        }
    }
    return nullptr;
}

Classroom Workspace::classroom() const {
    Classroom shown = classHistory.classroom();
    if (shown.groups.empty()) {
        shown.setup = history.brain().setup();
    }
    if (shown.id.isEmpty()) {
        shown.id = QString::number(QRandomGenerator::system()->generate64(), 16);
        shown.date = QDate::currentDate();
    }
    return shown;
}

} // namespace hexapawn
