#include "ui/pages/classroom/class_page.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/theme.h"
#include "ui/pages/classroom/box_dialog.h"
#include "ui/pages/classroom/class_chart.h"
#include "ui/pages/classroom/class_table.h"
#include "ui/pages/classroom/classes_dialog.h"
#include "ui/pages/dialogs/prompts.h"

#include <QActionGroup>
#include <QPainter>
#include <QScrollBar>

namespace hexapawn {

ClassPage::ClassPage(QWidget* parent)
    : Page(Audience::Owner, parent), m_chart(new ClassChart(m_figures, this)),
      m_details(new QWidget(this)), m_detailBar(new Bar(m_details)),
      m_table(new ClassTable(m_figures, m_details)) {
    addTools();
    addDetailTools();
    connect(m_table, &ClassTable::boxOpened, this, &ClassPage::openBox);
    connect(m_table, &ClassTable::gameOpened, this, [this](GroupsGame game) {
        emit correctionRequested(m_figures.rowOfGroup(game.group).group, game.number);
    });
    connect(m_table, &ClassTable::opened, this,
            [this](int row) { emit machineChosen(m_figures.rows[row].group); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ClassPage::followChoice);
    showFigures();
}

void ClassPage::addTools() {
    Bar& bar = *toolBar;
    m_type = bar.addButton(Icon::Pencil, tr("Enter games…"), {Qt::CTRL | Qt::Key_T},
                           [this] { emit typingRequested(chosenGroup().value_or(Group()).name); });
    bar.addButton(Icon::Link, tr("Paste links…"), {}, [this] { emit linksRequested(); });
    bar.addButton(Icon::Open, tr("Add files…"), {}, [this] { emit filesRequested(); });
    bar.addButton(Icon::Box, tr("Add my machine…"), {}, [this] { emit ownMachineRequested(); });
    bar.addSeparator();
    m_pool =
        bar.addButton(Icon::Pool, tr("Pool"), {Qt::CTRL | Qt::Key_P}, [this] { workOutFigures(); });
    m_pool->setCheckable(true);
    m_showsDetails = bar.addButton(Icon::Chart, tr("Details"), {}, [this] { showDetails(); });
    m_showsDetails->setCheckable(true);
    bar.addStretch();
    QAction* classes =
        bar.addButton(Icon::People, tr("Classes…"), {}, [this] { emit classesRequested(); });
    for (QAction* action : {m_type, m_pool, m_showsDetails, classes}) {
        action->setPriority(QAction::HighPriority);
    }
}

void ClassPage::addDetailTools() {
    Bar& bar = *m_detailBar;
    bar.setAccessibleName(tr("Details"));
    auto* subjects = new QActionGroup(this);
    for (const auto& [subject, icon, text] :
         {std::tuple(ClassModel::Subject::Boxes, Icon::Box, tr("By box")),
          std::tuple(ClassModel::Subject::Games, Icon::NewGame, tr("By game"))}) {
        subjects
            ->addAction(bar.addButton(icon, text, {},
                                      [this, chosen = subject] {
                                          m_table->setSubject(chosen);
                                          showFigures();
                                      }))
            ->setCheckable(true);
    }
    m_byPart = subjects->actions().first();
    m_byPart->setChecked(true);
    bar.addHeading();
    bar.addStretch();
    m_needChoice << bar.addButton(Icon::Check, tr("Correct games…"), {},
                                  [this] { emit correctionRequested(chosenGroup().value(), 1); });
    m_needChoice << bar.addButton(Icon::Pencil, tr("Rename…"), {Qt::Key_F2},
                                  [this] { emit renameRequested(chosenGroup().value()); });
    m_needChoice << bar.addButton(Icon::Close, tr("Remove"), {QKeySequence::Delete},
                                  [this] { emit removeRequested(chosenGroup().value()); });
}

std::optional<Group> ClassPage::chosenGroup() const {
    const int row = m_table->selectionModel()->selectedRows().value(0).row();
    return row < 0 || m_figures.rows[row].isPool ? std::nullopt
                                                 : std::optional(m_figures.rows[row].group);
}

void ClassPage::display(const Classroom& classroom) {
    m_classroom = classroom;
    m_chart->setTitle(classroom.groups.empty() && classroom.title.isEmpty()
                          ? QString()
                          : ClassesDialog::titleOf(classroom));
    workOutFigures();
}

void ClassPage::workOutFigures() {
    m_job.cancel();
    m_job.add(ClassFigures::of(m_classroom, m_pool->isChecked() ? ClassFigures::Pooling::On
                                                                : ClassFigures::Pooling::Off),
              [this](ClassFigures figures) {
                  m_figures = std::move(figures);
                  showFigures();
              });
}

void ClassPage::showFigures() {
    m_table->refresh();
    m_byPart->setText(m_figures.setup.hasDials() ? tr("By dial") : tr("By box"));
    m_byPart->setIcon(iconOf(m_figures.setup.hasDials() ? Icon::Dial : Icon::Box));
    m_pool->setEnabled(!m_figures.rows.empty());
    m_showsDetails->setEnabled(!m_figures.rows.empty());
    m_detailBar->setHeading(m_figures.pool ? tr("The pool passed over %Ln game(s).", nullptr,
                                                static_cast<int>(m_figures.pool->passedOver.size()))
                                           : QString());
    showDetails();
    followChoice();
}

void ClassPage::showDetails() {
    m_details->setVisible(m_showsDetails->isChecked() && !m_figures.rows.empty());
    place(places());
}

void ClassPage::openBox(int row, BoxId box) {
    const ClassFigures::Row& usual =
        m_figures.pool ? m_figures.rows.front() : m_figures.bestGroup();
    Prompts::open(new BoxDialog((row < 0 ? usual : m_figures.rows[row]).group, box, window()));
}

void ClassPage::followChoice() {
    for (QAction* action : std::as_const(m_needChoice)) {
        action->setEnabled(chosenGroup().has_value());
    }
    m_chart->display(m_table->selectionModel()->selectedRows().value(0).row());
}

void ClassPage::place(const AreaLayout& places) {
    m_table->fitToFont();
    const int barHeight = places.bar.height();
    const int wanted = barHeight + m_table->fullSize().height() +
                       m_table->horizontalScrollBar()->sizeHint().height() + 2;
    const int detailsHeight =
        m_details->isHidden() ? -places.gap : std::min(wanted, places.body.height() * 3 / 5);
    m_chart->setGeometry(places.body.adjusted(0, 0, 0, -detailsHeight - places.gap));
    m_details->setGeometry(places.body.adjusted(0, m_chart->height() + places.gap, 0, 0));
    m_detailBar->setGeometry(0, 0, m_details->width(), barHeight);
    m_detailBar->setFont(font());
    m_detailBar->fit();
    m_table->setGeometry(m_details->rect().adjusted(0, barHeight, 0, 0));
}

void ClassPage::focusStart() {
    (m_details->isHidden() ? toolBar->widgetForAction(m_type) : m_table)->setFocus();
}

QImage ClassPage::picture() {
    m_job.finish();
    constexpr int mostBoxes = 40;
    ClassFigures figures = m_figures;
    figures.boxes.resize(std::min<std::size_t>(figures.boxes.size(), mostBoxes));
    ClassTable table(figures, nullptr);
    table.setFont(font());
    table.refresh();
    table.hideColumn(ClassModel::Open);
    table.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.resize(table.fullSize());

    const double em = emOf(font());
    const QSize chart(std::max(table.width(), qRound(70 * em)), qRound(28 * em));
    QImage image((chart + QSize(0, table.height())) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Theme::current().card);
    QPainter painter(&image);
    m_chart->paint(painter, QRect({}, chart), 1.15 * em);
    table.render(&painter, {0, chart.height()});
    return image;
}

} // namespace hexapawn
