#pragma once

#include "ui/model/work/experiment_runner.h"
#include "ui/pages/experiments/race_view.h"
#include "ui/table/area/page.h"

class QAbstractButton;

namespace hexapawn {

class ExperimentDetails;

/// Questions that many new machines answer. It never touches the player's brain.
class ExperimentPage : public Page {
    Q_OBJECT

public:
    /// `own` is the playback of the user's machine, whose game the form starts from.
    ExperimentPage(ExperimentRunner& runner, const Playback& own, QWidget* parent);

    void follow(const Link& link) override;
    /// From the same page in another language.
    void copyStateOf(const ExperimentPage& that);

protected:
    void place(const AreaLayout& places) override;
    void focusStart() override;
    void showEvent(QShowEvent* event) override;

private:
    void addQuestions();
    void addTools();
    void ask(Question::Topic topic);
    void showQuestions();
    void followRunner();
    void chooseView();
    void startFormFromOwnGame();

    ExperimentRunner& m_runner;
    const Playback& m_own;
    /// The machine that the form last started from.
    std::optional<Setup> m_formsSetup;
    bool m_showsQuestions = true;
    QList<QAbstractButton*> m_questions;
    RaceView* m_race;
    ExperimentDetails* m_details;
    QAction* m_showsDetails = nullptr;
    QList<QAction*> m_exports;
};

} // namespace hexapawn
