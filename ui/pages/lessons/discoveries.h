#pragma once

#include "core/play/studies.h"
#include "ui/pages/experiments/conclusion.h"

#include <QCoreApplication>

namespace hexapawn {

// What each of the `Inquiries` comes to, in words and in a picture.

class TooManyBoxes : public Discovery {
    Q_DECLARE_TR_FUNCTIONS(TooManyBoxes)

public:
    static constexpr std::array guesses{40, 300, 3000};

    [[nodiscard]] bool isRight(int guess) const override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString key() const override;
    void paint(QPainter& painter, const QRectF& room, double progress) const override;

private:
    static void paintChess(QPainter& painter, const QRectF& room, double grown);

    int m_small = BoxMap::of({}).boxCount();
    int m_large = BoxMap::of(largeBoardFor(LearnerKind::Boxes)).boxCount();
};

class Generalising : public Discovery {
    Q_DECLARE_TR_FUNCTIONS(Generalising)

public:
    explicit Generalising(GeneralisingStudy study) : m_study(std::move(study)) {}

    [[nodiscard]] bool isRight(int guess) const override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString key() const override;
    void paint(QPainter& painter, const QRectF& room, double progress) const override;

private:
    GeneralisingStudy m_study;
};

class OneOpening : public Discovery {
    Q_DECLARE_TR_FUNCTIONS(OneOpening)

public:
    explicit OneOpening(OpeningStudy study) : m_study(std::move(study)) {}

    [[nodiscard]] bool isRight(int guess) const override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString key() const override;
    void paint(QPainter& painter, const QRectF& room, double progress) const override;

private:
    OpeningStudy m_study;
};

class NotPerfect : public Discovery {
    Q_DECLARE_TR_FUNCTIONS(NotPerfect)

public:
    explicit NotPerfect(HoleStudy study) : m_study(std::move(study)) {}

    [[nodiscard]] bool isRight(int guess) const override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString key() const override;
    void paint(QPainter& painter, const QRectF& room, double progress) const override;
    [[nodiscard]] SharedBrain challenger() const override { return m_study.brain; }

private:
    HoleStudy m_study;
};

} // namespace hexapawn
