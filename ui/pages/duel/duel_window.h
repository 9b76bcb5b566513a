#pragma once

#include "ui/look/views/side_window.h"
#include "ui/model/documents/document.h"
#include "ui/model/documents/duel_copy.h"
#include "ui/model/play/view_options.h"
#include "ui/table/board/board_view.h"
#include "ui/table/board/caption_card.h"

#include <QAction>
#include <QCloseEvent>
#include <QShowEvent>

class QLabel;
class QSpinBox;

namespace hexapawn {

/// Two sets of boxes that face each other across the board.
class DuelWindow : public SideWindow {
    Q_OBJECT

public:
    /// `document` saves a brain, and keeps what that would destroy.
    DuelWindow(DuelModel& model, const DuelCopy& copy, const Document& document, QSize size);

signals:
    void machineChosen(const hexapawn::SharedBrain& brain, const QString& name);
    /// That of the main window.
    void ownMachineWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    struct Seat {
        /// Its name tells a screen reader whose buttons and boxes these are.
        QWidget* group = nullptr;
        QLabel* name = nullptr;
        QLabel* outlook = nullptr;
    };

    void addTools();
    QWidget* makeSide(Side side);
    [[nodiscard]] const Setup& setup() const { return m_model.duel().brain(Side::First).setup(); }
    [[nodiscard]] QString nameOf(Side side) const;
    [[nodiscard]] QString draws() const;
    [[nodiscard]] QString scoreInWords() const;
    [[nodiscard]] Caption caption() const;
    [[nodiscard]] Caption verdict() const;
    void openBrain(Side side);
    void saveBrain(Side side);
    void follow();

    DuelModel& m_model;
    const Document& m_document;
    ViewOptions m_options;
    BoardView* m_board;
    CaptionCard* m_caption;
    QLabel* m_score;
    QSpinBox* m_games;
    std::array<Seat, 2> m_seats{};
    QAction* m_watch = nullptr;
    QAction* m_atOnce = nullptr;
    QAction* m_undo = nullptr;
};

} // namespace hexapawn
