#include "ui/pages/lessons/overview.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/views/picture_button.h"
#include "ui/look/words/names.h"
#include "ui/pages/lessons/inquiries.h"

#include <QGridLayout>
#include <QLabel>

namespace hexapawn {
namespace {

/// A speech bubble that is full of tiny dials.
void paintChatbot(QPainter& painter, const QRectF& square) {
    static const QPainterPath bubble =
        pathFrom("M 20 16 L 80 16 Q 96 16 96 32 L 96 62 Q 96 78 80 78 L 42 78 L 20 95 L 24 78 L 20 "
                 "78 Q 4 78 4 62 L 4 32 Q 4 16 20 16 Z");
    const PainterScope scope(painter);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 100, square.height() / 100);
    painter.setPen(roundPen(QColor(0x54339B), 2));
    painter.setBrush(QColor(0x8E6BD9));
    painter.drawPath(bubble);
    Generator chance(1);
    for (int row = 0; row < 4; ++row) {
        for (int place = 0; place < 6; ++place) {
            const QPointF center(17.5 + (13 * place), 28 + (12.7 * row));
            fillRounded(painter, squareAround(center, 5), 5, Qt::white);
            painter.drawLine(QLineF::fromPolar(4, chance.below(240) - 30).translated(center));
        }
    }
}

/// Of the boxes, the dials or, without a learner, a chatbot.
class Portrait : public QWidget {
public:
    Portrait(std::optional<LearnerKind> learner, QWidget* parent)
        : QWidget(parent), m_learner(learner) {}
    [[nodiscard]] QSize sizeHint() const override { return QSize(1, 1) * (3.4 * emOf(font())); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRectF square = fitted({1, 1}, rect()).toRect();
        if (m_learner) {
            paintRobotBadge(painter, square, Theme::current(), *m_learner);
        } else {
            paintChatbot(painter, square);
        }
    }

private:
    std::optional<LearnerKind> m_learner;
};

} // namespace

Overview::Overview(Extent extent, QWidget* parent)
    : ReadingSheet(parent, extent == Extent::Whole ? 1 : 1.35) {
    if (extent == Extent::Whole) {
        addInquiries();
    }
    addComparison();
    column().addStretch();
}

void Overview::addInquiries() {
    m_inquiryGrid = new QGridLayout;
    setAccessibleName(tr("Four things to find out"));
    column().addWidget(label(accessibleName(), Voice::Heading, this));
    column().addLayout(m_inquiryGrid);
    for (const Inquiry inquiry : Inquiries::all) {
        auto* button = new PictureButton(
            Inquiries::nameOf(inquiry),
            [inquiry](QPainter& painter, const QRectF& room) {
                Inquiries::paintEmblem(painter, room, inquiry);
            },
            widget());
        connect(button, &QAbstractButton::clicked, this, [this, inquiry] { emit chosen(inquiry); });
        m_inquiries << button;
    }
    column().addSpacing(6);
}

void Overview::addComparison() {
    const QStringList questions{tr("What is stored?"), tr("Who chose the clues?"),
                                tr("When does it learn?"), tr("Can it be proved right?")};
    const std::array<std::tuple<std::optional<LearnerKind>, QString, QStringList>, 3> machines{
        {{LearnerKind::Boxes,
          Names::of(LearnerKind::Boxes),
          {tr("Beads for the moves of every position."),
           tr("Nobody. It has none, so each position stands alone."),
           tr("While you play, from each game that it loses."),
           tr("Yes. Every game that is left can be checked.")}},
         {LearnerKind::Dials,
          Names::of(LearnerKind::Dials),
          {tr("A few numbers, and no position."), tr("People did. It can notice nothing else."),
           tr("While you play, from each game that it loses."),
           tr("Only in tiny games. On 4×4, the check finds weak spots.")}},
         {std::nullopt,
          tr("A chatbot"),
          {tr("Billions of numbers, and no list of answers. It can still repeat bits of what it "
              "read."),
           tr("It found its own. People chose its texts, and rated its answers."),
           tr("In training, before you use it. Chatting turns no dial, but your words may be kept "
              "for later training."),
           tr("No, only tested. It can be wrong and sound sure.")}}}};

    const QString heading = tr("And today's AI?");
    if (accessibleName().isEmpty()) {
        setAccessibleName(heading);
    }
    column().addWidget(label(heading, Voice::Heading, this));
    QWidget* sheet = card(this);
    m_table = new QGridLayout(sheet);
    m_table->setContentsMargins(16, 10, 16, 12);
    m_table->setHorizontalSpacing(22);
    column().addWidget(sheet);
    for (const auto& [learner, name, answers] : machines) {
        auto* head = new QWidget(sheet);
        auto* row = new QHBoxLayout(head);
        row->setContentsMargins({});
        row->addWidget(new Portrait(learner, head));
        row->addWidget(label(name, Voice::Heading, head), 1, Qt::AlignVCenter);
        m_cells.append({head});
        for (int index = 0; index < questions.size(); ++index) {
            auto* cell = new QWidget(sheet);
            auto* lines = new QVBoxLayout(cell);
            lines->setContentsMargins({});
            lines->setSpacing(0);
            lines->addWidget(label(questions[index], Voice::Strong, cell));
            lines->addWidget(label(answers[index], Voice::Body, cell), 1);
            m_cells.last() << cell;
        }
    }
}

void Overview::fit() {
    const int abreast = isNarrow() ? 2 : 4;
    for (int index = 0; index < m_inquiries.size(); ++index) {
        m_inquiries[index]->setFixedHeight(
            std::clamp(qRound(0.3 * height()), qRound(9 * emOf(font())),
                       std::max(qRound(9 * emOf(font())), width() / abreast)));
        m_inquiryGrid->removeWidget(m_inquiries[index]);
        m_inquiryGrid->addWidget(m_inquiries[index], index / abreast, index % abreast);
    }
    for (int machine = 0; machine < m_cells.size(); ++machine) {
        const auto rows = static_cast<int>(m_cells[machine].size());
        for (int row = 0; row < rows; ++row) {
            m_table->removeWidget(m_cells[machine][row]);
            m_table->addWidget(m_cells[machine][row], row + (isNarrow() ? machine * rows : 0),
                               isNarrow() ? 0 : machine);
        }
        // The chatbot takes more words.
        const int share = machine + 1 == m_cells.size() ? 3 : 2;
        m_table->setColumnStretch(machine, isNarrow() && machine > 0 ? 0 : share);
    }
}

} // namespace hexapawn
