#include "ui/pages/import/entry_list.h"

#include "core/base/refusal.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/icons.h"
#include "ui/look/words/names.h"
#include "ui/look/words/scene_captions.h"

#include <QAbstractListModel>
#include <QRegularExpression>
#include <QSignalBlocker>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace hexapawn {

class EntryList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    Setup setup;
    std::span<const Entry> entries;

    void reset(const Setup& newSetup, std::span<const Entry> newEntries) {
        beginResetModel();
        setup = newSetup;
        entries = newEntries;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Entry& entry = entries[index.row()];
        return role == Qt::DisplayRole ? sentences({titleOf(entry) + u'.', detailOf(entry)})
                                       : QVariant();
    }

    [[nodiscard]] QString titleOf(const Entry& entry) const {
        QStringList parts{
            entry.lastLine > entry.firstLine
                ? EntryList::tr("Lines %1 to %2").arg(entry.firstLine).arg(entry.lastLine)
                : EntryList::tr("Line %1").arg(entry.line)};
        if (entry.leftOut != Entry::LeftOut::Nothing) {
            return parts[0] + " · " + EntryList::tr("game left out");
        }
        if (entry.verdict == Entry::Verdict::Skipped) {
            return parts[0] + " · " +
                   (entry.startsGroup ? EntryList::tr("starts a group") : EntryList::tr("skipped"));
        }
        if (!entry.group.isEmpty()) {
            parts << printable(entry.group);
        }
        if (entry.verdict == Entry::Verdict::Game) {
            parts << QStringList{EntryList::tr("the player wins"), EntryList::tr("a draw"),
                                 EntryList::tr("the machine wins")}
                         .at(static_cast<int>(entry.game.valueFor(setup.side)));
        }
        return parts.join(u" · ");
    }

    [[nodiscard]] QString detailOf(const Entry& entry) const {
        // A cause is worded to follow a colon. One that starts with a move stays as it is written.
        static const QRegularExpression startsWithAWord(QStringLiteral("^[a-z]{3,} "));
        if (entry.isMistake() && entry.remark.contains(startsWithAWord)) {
            return entry.remark[0].toUpper() + entry.remark.mid(1);
        }
        const auto lost = setup.rule.changesEveryBox() ? std::nullopt : entry.lostBead;
        return sentences({lost ? EntryList::tr("Out of box %1 goes %2.")
                                     .arg(BoxMap::of(setup).numberOf(lost->box))
                                     .arg(Names::the(lost->marker))
                               : QString(),
                          entry.remark});
    }
};

class EntryList::Painter : public QStyledItemDelegate {
public:
    Painter(const Model& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const Entry& entry = m_model.entries[index.row()];
        const double lines = entry.remark.isEmpty() ? 3.4 : 5;
        return {0, qRound((entry.verdict == Entry::Verdict::Skipped ? 1.55 : lines) *
                          option.fontMetrics.height())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Entry& entry = m_model.entries[index.row()];
        const Theme& theme = Theme::current();
        const double em = emOf(option.font);
        const bool isSkipped = entry.verdict == Entry::Verdict::Skipped;
        const QRectF card = QRectF(option.rect).adjusted(2, 2, -4, -2);
        const QPen outline(entry.isMistake() ? theme.bad : theme.line);
        fillRounded(*painter, card, 8, isSkipped ? theme.window : theme.card,
                    option.state.testFlag(QStyle::State_Selected) ? QPen(theme.focus, 2) : outline);
        QRectF words = card.adjusted(2.6 * em, 0.25 * em, -0.5 * em, -0.25 * em);
        if (isSkipped) {
            paintText(*painter, words, m_model.titleOf(entry) + ": " + entry.remark,
                      {.size = 0.92 * em,
                       .color = entry.startsGroup ? theme.text : theme.mutedText,
                       .bold = entry.startsGroup});
            return;
        }
        paintIcon(*painter, squareAround({card.left() + (1.3 * em), card.center().y()}, 0.75 * em),
                  entry.isMistake() ? Icon::Close : Icon::Check,
                  entry.isMistake() ? theme.bad : theme.good);

        FilmStrip strip(BoxMap::of(m_model.setup), NodeId::Start, entry.game.moves());
        strip.value = entry.game.isOver() ? strip.value : Value::Draw; // No flag for a broken game.
        const QRectF boards(words.center().x() + em, words.center().y() - (1.6 * em),
                            (words.width() / 2) - em, 3.2 * em);
        strip.paint(*painter, boards, artOf(m_model.setup), theme);

        words.setRight(boards.left() - (0.5 * em));
        paintText(*painter, {words.topLeft(), QSizeF(words.width(), 1.5 * em)},
                  m_model.titleOf(entry), {.size = em, .color = theme.text, .bold = true});
        paintText(*painter, words.adjusted(0, 1.5 * em, 0, 0), m_model.detailOf(entry),
                  {0.95 * em, entry.isMistake() ? theme.bad : theme.mutedText,
                   Qt::AlignTop | Qt::TextWordWrap});
    }

private:
    const Model& m_model;
};

EntryList::EntryList(QWidget* parent) : QListView(parent), m_model(new Model(this)) {
    setAccessibleName(tr("What becomes of each line"));
    setModel(m_model);
    setItemDelegate(new Painter(*m_model, this));
    setLayoutMode(Batched);
    setBatchSize(2000);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
}

void EntryList::display(const Setup& setup, std::span<const Entry> entries) {
    m_model->reset(setup, entries);
}

const Entry* EntryList::current() const {
    return currentIndex().isValid() ? &m_model->entries[currentIndex().row()] : nullptr;
}

void EntryList::selectLine(int line) {
    const auto entries = m_model->entries;
    const auto found = std::ranges::lower_bound(entries, line, {}, &Entry::lastLine);
    const QSignalBlocker quiet(this);
    setCurrentIndex(found != entries.end() && found->firstLine <= line
                        ? m_model->index(static_cast<int>(found - entries.begin()))
                        : QModelIndex());
}

void EntryList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (current.isValid()) {
        emit chosen(m_model->entries[current.row()].line);
    }
}

} // namespace hexapawn
