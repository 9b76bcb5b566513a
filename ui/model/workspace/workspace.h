#pragma once

#include "core/formats/link.h"
#include "ui/model/documents/class_store.h"
#include "ui/model/documents/document.h"
#include "ui/model/play/play_model.h"
#include "ui/model/play/workshop.h"
#include "ui/model/settings/settings.h"
#include "ui/model/sound/audio.h"
#include "ui/model/work/experiment_runner.h"

namespace hexapawn {

struct Folders {
    QString data;
    QString settings;

    static Folders ofUser();
};

enum class PageId : std::uint8_t {
    Machine,
    TwoPeople,
    Duel,
    Class,
    Experiments,
    Workshop,
    Lessons
};

/// Owns everything behind the window. It is itself the play against the user's own machine.
/// No view ever sees it.
class Workspace : public PlayModel {
    Q_OBJECT

public:
    explicit Workspace(const Folders& folders);
    ~Workspace() override { files.finish(); }
    Q_DISABLE_COPY_MOVE(Workspace)

    Settings settings;
    /// For all work on the user's own files, so that it happens in the order of the commands.
    Job files;
    PlayModel twoPeople;
    PlayModel duel;
    UndoHistory classHistory{Classroom()};
    ExperimentRunner experiments;
    Workshop workshop{settings.draft(), settings.keptDrafts()};
    Audio audio;

    Document brainDocument;
    Document duelDocument;
    Document classDocument;
    ClassStore classes;

    /// Brings back everything from last time, and waits for the brain. `seed` overrides its
    /// generator.
    void restore(std::optional<std::uint64_t> seed);
    [[nodiscard]] std::array<Document*, 3> documents() {
        return {&brainDocument, &duelDocument, &classDocument};
    }

    /// In the order of their pages.
    [[nodiscard]] std::array<PlayModel*, 3> plays() { return {this, &twoPeople, &duel}; }

    [[nodiscard]] PageId page() const { return m_page; }
    /// Two people, and a duel, turn to the game of the user's own machine when that has changed.
    void show(PageId page);
    /// At the place that the link names.
    void show(PageId page, const Link& link) {
        show(page);
        emit placeWanted(link);
    }
    /// Shows that document's page, with the document as it is.
    Document& show(DocumentKind kind);

    // Those of the page on show; null if it has none.
    [[nodiscard]] PlayModel* currentPlay();
    [[nodiscard]] UndoHistory* currentHistory();
    [[nodiscard]] Undoable* currentUndo();
    [[nodiscard]] Document* currentDocument();

    /// The class. While it has no groups, it is for the user's own kind of machine; a new one is of
    /// today.
    [[nodiscard]] Classroom classroom() const;

signals:
    void pageChanged();
    /// On the page on show.
    void placeWanted(const hexapawn::Link& link);
    /// `classroom` has.
    void classChanged();

private:
    void connectAudio();
    void seatOwnMachineIfDue();

    PageId m_page = PageId::Machine;
    /// Of the user's own machine, when the duel was last on show.
    const Variant* m_variantAtLastDuel = nullptr;
};

} // namespace hexapawn
