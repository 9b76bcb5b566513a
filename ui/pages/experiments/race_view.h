#pragma once

#include "ui/look/views/parts_widget.h"
#include "ui/model/playback/animator.h"
#include "ui/model/playback/playback.h"
#include "ui/pages/experiments/answer.h"

namespace hexapawn {

class PillButton;

/// A question with a lane for each contender: the class guesses, the machines race, and the
/// lanes end as bars. Its parts are the lanes.
class RaceView : public PartsWidget {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { Guessing, Racing, Answered };

    /// It takes the speed, and the wish for less motion, from `playback`.
    RaceView(const Playback& playback, QWidget* parent);

    [[nodiscard]] const std::optional<Question>& question() const { return m_question; }
    [[nodiscard]] Stage stage() const { return m_stage; }

    /// Waits for a guess. The results may come at any time.
    void ask(const Question& question);
    void setResults(const std::vector<ExperimentResult>& results);
    void setConclusion(std::shared_ptr<const Conclusion> conclusion);
    /// While there are none.
    void setWaitingNote(const QString& note);
    void showAnswer();
    /// What the button says at the end, in place of offering another question.
    void setWayBack(const QString& words) { m_wayBack = words; }
    /// The same question at the same point, in this view's language.
    void copyStateOf(const RaceView& that);
    /// At twice its size, and without its button.
    [[nodiscard]] QImage picture();
    /// The animator calls this; so can a test.
    void advance(double milliseconds);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void anotherWanted();
    void challengerWanted(const hexapawn::SharedBrain& brain);

protected:
    void activate(PartId id) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void enter(Stage stage);
    /// Null unless the guesses race in their lanes.
    [[nodiscard]] const Answer* race() const { return dynamic_cast<const Answer*>(m_answer.get()); }
    /// Null unless one has taken the lanes' place.
    [[nodiscard]] const Discovery* discovery() const {
        return m_stage == Stage::Guessing ? nullptr
                                          : dynamic_cast<const Discovery*>(m_answer.get());
    }
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] double unit() const;
    [[nodiscard]] int gamesPlayed() const;
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString footnote() const;
    [[nodiscard]] QRectF itemRect(int item) const override;
    void paintLane(QPainter& painter, int lane) const;
    void paintBar(QPainter& painter, const QRectF& course, int lane) const;

    const Playback& m_playback;
    PillButton* m_challenge;
    PillButton* m_button;
    std::optional<Question> m_question;
    std::shared_ptr<const Conclusion> m_answer;
    std::optional<int> m_guess;
    QString m_waitingNote;
    QString m_wayBack;
    Stage m_stage = Stage::Guessing;
    /// Of the race, from 0 to 1.
    double m_progress = 0;
    Animator m_animator{this};
};

} // namespace hexapawn
