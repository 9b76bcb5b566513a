#include "ui/pages/dialogs/new_machine_dialog.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/icons.h"
#include "ui/look/words/names.h"
#include "ui/look/words/rule_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSizePolicy>
#include <QToolButton>

namespace hexapawn {

QList<QAbstractButton*> NewMachineDialog::makeGamePictures(const Variant* current) {
    QList<QAbstractButton*> pictures;
    const int side = std::min(qRound(9 * emOf(font())), screen()->availableSize().width() / 5);
    const QSize size(side, side);
    std::vector<const Variant*> games;
    std::ranges::transform(catalog::families(), std::back_inserter(games), &Family::usual);
    if (current->isInvented()) {
        games.push_back(current);
    }
    for (const Variant* game : games) {
        const Setup usual{game};
        auto* button = new QToolButton(this);
        QString name = wordsOf(usual).gameName();
        button->setAccessibleName(name);
        // A button would cut the middle out of a name that is too long.
        if (const qsizetype space = name.lastIndexOf(u' ');
            space > 0 && side < 9 * emOf(font()) - 1) {
            name[space] = u'\n';
        }
        button->setText(name.replace(u'&', "&&"));
        button->setIcon(
            pixmapOf(size, devicePixelRatio(), [&](QPainter& painter, const QRectF& rect) {
                boardOf(usual.variant)
                    .paint(painter, shrunk(rect, 6),
                           {usual.variant, Side::First, artOf(usual).emblem()}, {});
            }));
        button->setIconSize(size);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        button->setMinimumWidth(
            std::min(button->sizeHint().width(),
                     screen()->availableSize().width() / static_cast<int>(games.size() + 1)));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        pictures << button;
    }
    return pictures;
}

QLayout* NewMachineDialog::layOutGamePictures() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 10);
    for (int game = 0; game < m_pictures.size(); ++game) {
        row->addWidget(m_pictures[game], 1);
        // Not its click, since a screen reader only toggles it.
        connect(m_pictures[game], &QAbstractButton::toggled, this, [this, game](bool isChosen) {
            if (isChosen) {
                m_fields->game->setCurrentIndex(game);
            }
        });
    }
    connect(m_fields, &SetupFields::changed, this,
            [this] { m_pictures[m_fields->game->currentIndex()]->setChecked(true); });
    m_fields->game->hide();
    return row;
}

bool NewMachineDialog::carriesDials() const {
    return m_carries->isChecked();
}

QString NewMachineDialog::unbeatability() const {
    if (setup().hasDials()) {
        return tr("This machine has %1 dials. It gets good quickly, but may never be unbeatable.")
            .arg(setup().variant->family().clueKeywords.size());
    }
    const BoxMap& map = BoxMap::of(setup());
    QString unbeatability =
        setup().rule.changesEveryBox()
            ? tr("This machine has %1 boxes. With rewards it gets better and better, but "
                 "seldom unbeatable.")
            : tr("This machine has %1 boxes. You can teach it until it cannot be beaten.");
    if (map.node(NodeId::Start).value == Value::Loss) {
        unbeatability =
            tr("This machine has %1 boxes. On this side it can get better, but never unbeatable.");
    }
    return unbeatability.arg(Names::number(map.boxCount()));
}

NewMachineDialog::NewMachineDialog(const Setup& current, QWidget* parent, Seats seats)
    : QDialog(parent), m_pictures(makeGamePictures(current.variant)),
      m_fields(new SetupFields(this, Qt::Horizontal)) {
    setWindowTitle(seats == Seats::One ? tr("New machine") : tr("New machines"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->addRow(layOutGamePictures());
    const auto addRow = [&](const QString& label, QWidget* field, auto explain) {
        QLabel* line = explanation(this);
        form->addRow(label, field);
        form->addRow(QString(), line);
        connect(m_fields, &SetupFields::changed, this, [this, form, line, field, explain] {
            line->setText(explain(setup()));
            // A field has no explanation where it would make no difference.
            form->setRowVisible(field, !line->text().isEmpty());
            form->setRowVisible(line, !line->text().isEmpty());
            field->setAccessibleDescription(line->text());
        });
    };
    addRow(tr("The game:"), m_fields->options,
           [](const Setup& chosen) { return wordsOf(chosen).phrase(Phrase::AboutVariants); });
    addRow(tr("The &machine:"), m_fields->side, [seats](const Setup& chosen) {
        return seats == Seats::One ? Names::explain(chosen.side) : QString();
    });
    addRow(tr("Learns &with:"), m_fields->learner,
           [](const Setup& chosen) { return Names::explain(chosen.learner); });
    addRow(tr("Bo&xes:"), m_fields->boxes, [](const Setup& chosen) {
        return chosen.hasDials() ? QString() : wordsOf(chosen).explain(chosen.boxes);
    });
    addRow(tr("How it &learns:"), m_fields->rule, [](const Setup& chosen) {
        return chosen.hasDials() ? QString() : RuleWords::explain(chosen.rule.kind());
    });
    addRow(tr("Rewards:"), m_fields->rewards, [](const Setup& chosen) {
        if (chosen.hasDials()) {
            return QString();
        }
        return chosen.variant->graph().hasDraws()
                   ? tr("Beads for each move at the start, by turn; added for a win and for a "
                        "draw; taken for a loss.")
                   : tr("Beads for each move at the start, added for a win, and taken for a "
                        "loss.");
    });

    QPushButton* historic = plainButton(tr("Michie's &numbers"), this);
    m_fields->rewards->layout()->addWidget(historic);
    connect(historic, &QPushButton::clicked, this, [this] {
        Setup chosen = setup();
        chosen.rule =
            LearningRule::rewarding({StartingBeads(chosen.variant->family().historicBeads)});
        m_fields->setSetup(chosen);
    });

    m_carries = new QCheckBox(tr("&Carry my dials over"), this);
    form->addRow(QString(), m_carries);
    connect(m_fields, &SetupFields::changed, this, [this, form, current, seats] {
        form->setRowVisible(m_carries, seats == Seats::One && current.sharesDialsWith(setup()));
    });

    auto* summary = new QLabel(this);
    summary->setWordWrap(true);
    summary->setContentsMargins(0, 0, 0, 10);
    form->addRow(summary);
    connect(m_fields, &SetupFields::changed, this, [this, form, historic, summary, seats] {
        form->labelForField(m_fields->options)->setVisible(m_fields->hasOptions());
        historic->setVisible(!setup().variant->family().historicBeads.empty());
        summary->setText(seats == Seats::One ? unbeatability()
                                             : tr("Each side gets a new machine of this kind."));
    });

    QPushButton* defaults = plainButton(tr("Restore defaults"), this);
    QPushButton* invent = plainButton(tr("&Invent a game…"), this);
    invent->setIcon(iconOf(Icon::Pencil));
    connect(invent, &QPushButton::clicked, this, [this] {
        reject();
        emit workshopWanted();
    });
    QPushButton* cancel = cancelButton(*this);
    auto* build = new QPushButton(tr("Build it"), this);
    build->setDefault(true);
    form->addRow(rowOf({defaults, invent, nullptr, cancel, build}));
    connect(defaults, &QPushButton::clicked, this, [this] { m_fields->setSetup({}); });
    connect(build, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_fields, &SetupFields::changed, this, [this] { fitToText(*this, 56); });
    m_fields->setSetup(current);
    m_pictures[m_fields->game->currentIndex()]->setFocus();
}

} // namespace hexapawn
