#include "ui/pages/classroom/class_window.h"

#include "core/disk/disk.h"
#include "core/formats/class_file.h"
#include "ui/pages/dialogs/export_progress.h"
#include "ui/pages/import/import_dialog.h"

#include <QDir>
#include <QFileInfo>
#include <QInputDialog>
#include <QItemSelectionModel>
#include <QKeySequence>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QScrollBar>
#include <QVBoxLayout>

namespace hexapawn {

ClassWindow::ClassWindow(ClassDocument& document, const UndoHistory& history, QSize size)
    : SideWindow(size), m_document(document), m_history(history),
      m_chart(new ClassChart(m_figures, this)), m_table(new ClassTable(m_figures, this)),
      m_trouble(new QLabel(this)) {

    setAcceptDrops(true);
    addFileMenu();
    addGroupMenu();

    m_trouble->setTextFormat(Qt::PlainText);
    m_trouble->setWordWrap(true);

    auto* layout = new QVBoxLayout(centralWidget());
    layout->addWidget(m_trouble);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_table, 1);

    connect(m_table, &ClassTable::opened, this,
            [this](int row) { emit machineChosen(m_figures.rows[row].group); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ClassWindow::followChoice);
    connect(&document, &ClassDocument::changed, this, &ClassWindow::refresh);
    connect(&history, &UndoHistory::changed, this, [this] {
        if (classroom().setup != m_figures.setup) {
            refresh(); // An empty class follows the main window's game.
        }
    });
    document.restore();
    refresh();
}

FileKind ClassWindow::classes() {
    return {tr("Hexapawn classes"), "hexaclass"};
}

void ClassWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Class"));
    const auto add = [&](const QString& text, const QKeySequence& keys, auto act) {
        return menu->addAction(text, keys, this, act);
    };
    m_needGroups << add(tr("&New class"), QKeySequence::New, [this] {
        Prompts::attempt(this, tr("The class was left as it is."), [&] { m_document.startAnew(); });
    });
    add(tr("&Open…"), QKeySequence::Open, [this] {
        chooseClass(m_document.file().isEmpty() ? Prompts::documents()
                                                : QFileInfo(m_document.file()).path());
    });
    add(tr("Reco&ver an earlier class…"), {}, [this] { chooseClass(m_document.earlierFolder()); });
    m_needGroups << add(tr("&Save"), QKeySequence::Save, [this] { save(); })
                 << add(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); });
    menu->addSeparator();
    m_needGroups << add(tr("Export as &CSV…"), {}, [this] {
        ExportProgress::saveCsv(this, this, tr("Export the class"), tr("class"),
                                [all = classroom()](QPromise<QByteArray>& promise, CsvStyle style) {
                                    promise.addResult(classAsCsv(all, style));
                                });
    }) << add(tr("Export as &PNG…"), {}, [this] {
        Prompts::savePicture(this, tr("class"), picture());
    });
    menu->addSeparator();
    add(tr("C&lose"), {}, [this] { close(); });
}

void ClassWindow::addGroupMenu() {
    Bar& bar = tools();
    QMenu* menu = menuBar()->addMenu(tr("&Groups"));
    const auto add = [&](Icon icon, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& act) {
        QAction* action = bar.addButton(icon, text, {keys}, act);
        menu->addAction(action);
        return action;
    };
    add(Icon::Pencil, tr("&Type games…"), Qt::CTRL | Qt::Key_T, [this] { addGames(); });
    add(Icon::Open, tr("Add &files…"), Qt::CTRL | Qt::Key_I, [this] {
        Prompts::chooseFiles(
            this, tr("Add files to the class"),
            {tr("Written games, brains and classes"), "txt csv tsv hexapawn hexaclass"},
            [this](const QStringList& paths) { addFiles(paths); });
    });
    add(Icon::Box, tr("Add the &machine on screen…"), {}, [this] {
        askForName(classroom().freeName({}), [this](const QString& name) {
            change([&](Classroom& edited) { edited.add({name, m_history.session().brain()}); });
        });
    });
    for (QAction* action : bar.actions()) {
        action->setPriority(QAction::HighPriority);
    }
    bar.addSeparator();
    m_pool = add(Icon::Pool, tr("&Pool"), Qt::CTRL | Qt::Key_P, [this] { refresh(); });
    m_pool->setCheckable(true);
    m_pool->setPriority(QAction::HighPriority);
    m_needGroups << m_pool;
    bar.addStretch();
    m_needChoice << add(Icon::Pencil, tr("&Rename…"), Qt::Key_F2, [this] {
        askForName(classroom().groups[chosenGroup().value()].name,
                   [this, index = chosenGroup().value()](const QString& name) {
                       change([&](Classroom& edited) {
                           edited.groups[index].name.clear();
                           edited.groups[index].name = edited.freeName(name);
                       });
                   });
    });
    m_needChoice << add(Icon::Close, tr("Remo&ve"), QKeySequence::Delete, [this] {
        change([&](Classroom& edited) {
            edited.groups.erase(edited.groups.begin() + chosenGroup().value());
        });
    });
    m_undo = add(Icon::Undo, tr("&Undo"), QKeySequence::Undo, [this] {
        Prompts::attempt(this, tr("The class was left as it is."), [&] { m_document.undo(); });
    });
}

Classroom ClassWindow::classroom() const {
    return m_document.classroom().groups.empty() ? Classroom{m_history.brain().setup()}
                                                 : m_document.classroom();
}

std::optional<int> ClassWindow::chosenGroup() const {
    const int row = m_table->selectionModel()->selectedRows().value(0).row();
    return row < 0 || m_figures.rows[row].isPool
               ? std::nullopt
               : std::optional(row - (m_figures.rows.front().isPool ? 1 : 0));
}

void ClassWindow::change(const std::function<void(Classroom&)>& edit) {
    Prompts::attempt(this, tr("The class was left as it is."), [&] {
        Classroom edited = classroom();
        edit(edited);
        m_document.change(edited);
    });
}

void ClassWindow::askForName(const QString& suggestion,
                             const std::function<void(const QString&)>& use) {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Group"));
    dialog->setLabelText(tr("The group's name:"));
    dialog->setTextValue(suggestion);
    connect(dialog, &QInputDialog::textValueSelected, this, use);
    Prompts::open(dialog);
}

void ClassWindow::addGames(const std::vector<Source>& sources) {
    auto* dialog = new ImportDialog(classroom(), this);
    dialog->setGroupName(chosenGroup() ? classroom().groups[*chosenGroup()].name : QString());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        change([&](Classroom& edited) { edited = dialog->outcome().result; });
    });
    Prompts::open(dialog);
    dialog->addSources(sources);
}

void ClassWindow::addFiles(const QStringList& paths) {
    std::vector<Source> written;
    for (const QString& path : paths) {
        Prompts::attempt(
            this, tr("“%1” could not be added.").arg(QDir::toNativeSeparators(path)), [&] {
                const Source source =
                    Source{QFileInfo(path).completeBaseName(), Text::decode(Disk::read(path))};
                if (const auto groups = ClassFile::groupsIn(source.name, source.text)) {
                    Classroom edited = classroom();
                    std::ranges::for_each(*groups, [&](const Group& group) { edited.add(group); });
                    m_document.change(edited);
                } else {
                    written.push_back(source);
                }
            });
    }
    if (!written.empty()) {
        addGames(written);
    }
}

void ClassWindow::chooseClass(const QString& folder) {
    Prompts::chooseFile(this, tr("Open a class"), classes(), folder,
                        [this](const QString& path) { open(path); });
}

void ClassWindow::open(const QString& path) {
    Prompts::attempt(
        this, tr("“%1” could not be opened. The class stays.").arg(QDir::toNativeSeparators(path)),
        [&] { m_document.open(path); });
}

void ClassWindow::save() {
    if (m_document.file().isEmpty()) {
        saveAs();
    } else {
        Prompts::attemptWrite(this, m_document.file(),
                              [this](const QString& path) { m_document.save(path); });
    }
}

void ClassWindow::saveAs() {
    Prompts::saveFile(this, tr("Save the class"), classes(),
                      m_document.file().isEmpty() ? tr("class") + ".hexaclass" : m_document.file(),
                      [this](const QString& path) { m_document.save(path); });
}

QImage ClassWindow::picture() const {
    constexpr int mostBoxes = 40;
    ClassFigures figures = m_figures;
    figures.boxes.resize(std::min<std::size_t>(figures.boxes.size(), mostBoxes));
    ClassTable table(figures, nullptr);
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

void ClassWindow::refresh() {
    m_figures = ClassFigures(classroom(), m_pool->isChecked());
    m_table->refresh();
    m_table->setVisible(!m_figures.rows.empty());
    m_table->setMaximumHeight(m_table->fullSize().height() +
                              m_table->horizontalScrollBar()->sizeHint().height() + 2);
    m_trouble->setText(m_document.trouble());
    m_trouble->setVisible(!m_document.trouble().isEmpty());
    m_undo->setEnabled(m_document.canUndo());
    for (QAction* action : std::as_const(m_needGroups)) {
        action->setEnabled(!m_figures.rows.empty());
    }
    const QString name = QFileInfo(m_document.file())
                             .fileName()
                             .replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(name.isEmpty() ? tr("Class") : name + " – " + tr("Class"));
    followChoice();
}

void ClassWindow::followChoice() {
    for (QAction* action : std::as_const(m_needChoice)) {
        action->setEnabled(chosenGroup().has_value());
    }
    m_chart->display(m_table->selectionModel()->selectedRows().value(0).row());
}

void ClassWindow::changeEvent(QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) &&
        m_undo != nullptr) {
        refresh();
    }
    QMainWindow::changeEvent(event);
}

void ClassWindow::dragEnterEvent(QDragEnterEvent* event) {
    Prompts::acceptFiles(*event);
}

void ClassWindow::dropEvent(QDropEvent* event) {
    addFiles(Prompts::acceptFiles(*event));
}

} // namespace hexapawn
