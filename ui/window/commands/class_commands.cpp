#include "ui/window/commands/class_commands.h"

#include "ui/pages/classroom/classes_dialog.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/import/import_dialog.h"

#include <QDir>

namespace hexapawn {

void ClassCommands::change(const QString& failure, const std::function<void(Classroom&)>& edit) {
    Prompts::attempt(m_window, failure, [&] {
        Classroom edited = m_workspace.classroom();
        edit(edited);
        m_workspace.classHistory.commit(edited);
    });
}

std::vector<Group>::iterator ClassCommands::find(Classroom& classroom, const Group& group) {
    const auto found = std::ranges::find_if(classroom.groups, [&](const Group& each) {
        return each.name == group.name && each.brain == group.brain;
    });
    if (found == classroom.groups.end()) {
        throw Refusal(tr("the group “%1” has changed or left the class meanwhile").arg(group.name));
    }
    return found;
}

void ClassCommands::askForName(const QString& suggestion,
                               const std::function<void(const QString&)>& use) {
    Prompts::askForName(m_window, tr("Group"), tr("The group's name:"), suggestion,
                        Group::longestName, use);
}
void ClassCommands::addGames(const std::vector<Source>& sources, const QString& group) {
    m_workspace.show(PageId::Class);
    auto* dialog = new ImportDialog(m_workspace.classroom(), m_window);
    dialog->setGroupName(group);
    QObject::connect(&m_workspace, &Workspace::classChanged, dialog,
                     [this, dialog] { dialog->setTarget(m_workspace.classroom()); });
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [this, dialog] { m_workspace.classHistory.commit(dialog->outcome().result); });
    Prompts::open(dialog);
    dialog->addSources(sources);
}

void ClassCommands::correct(const Group& group, int game) {
    const auto withoutItsGames = [this, name = group.name] {
        Classroom classroom = m_workspace.classroom();
        if (const auto index = classroom.indexOf(name)) {
            classroom.groups[*index].brain = std::make_shared<const Brain>(
                classroom.setup, classroom.groups[*index].brain->handTurns());
        }
        return classroom;
    };
    auto* dialog = new ImportDialog(withoutItsGames(), m_window);
    QObject::connect(
        &m_workspace, &Workspace::classChanged, dialog, [this, dialog, withoutItsGames, group] {
            // If those are no longer the group's games, they can only be added.
            const Classroom now = m_workspace.classroom();
            const bool isAsItWas = std::ranges::count(now.groups, group.brain, &Group::brain) > 0;
            dialog->setTarget(isAsItWas ? withoutItsGames() : now);
        });
    QObject::connect(dialog, &QDialog::accepted, dialog, [this, dialog, group] {
        Classroom corrected = dialog->outcome().result;
        if (const auto index = corrected.indexOf(group.name);
            index && corrected.setup == group.brain->setup()) {
            SharedBrain& brain = corrected.groups[*index].brain;
            brain = std::make_shared<const Brain>(withNotesOf(*group.brain, *brain));
        }
        m_workspace.classHistory.commit(corrected);
    });
    Prompts::open(dialog);
    dialog->correct(group, game);
}

void ClassCommands::replace(const Classroom& classroom) {
    Prompts::attempt(m_window, tr("The class was left as it is."),
                     [&] { m_workspace.classDocument.replace(classroom); });
}

void ClassCommands::chooseClass() {
    auto* dialog = new ClassesDialog(m_workspace.classroom(), m_window);
    const auto listOthers = [this, dialog] {
        m_workspace.classes.list(
            dialog, [dialog](const std::vector<Classroom>& others) { dialog->setOthers(others); });
    };
    QObject::connect(dialog, &ClassesDialog::named, dialog,
                     [this](const QString& name, QDate date) {
                         change({}, [&](Classroom& edited) {
                             std::tie(edited.title, edited.date) = std::pair(name, date);
                         });
                     });
    QObject::connect(dialog, &ClassesDialog::chosen, dialog,
                     [this](const Classroom& chosen) { replace(chosen); });
    QObject::connect(dialog, &ClassesDialog::newClassWanted, dialog, [this] {
        replace({});
        chooseClass();
    });
    QObject::connect(
        dialog, &ClassesDialog::removalWanted, dialog,
        [this, dialog, listOthers](const Classroom& doomed) {
            Prompts::confirm(
                dialog,
                tr("Delete “%1”? Its games will be under File > Recover.")
                    .arg(ClassesDialog::titleOf(doomed)),
                [this, doomed, listOthers](bool agrees) {
                    if (agrees) {
                        m_workspace.classes.remove(
                            doomed,
                            Prompts::reporter(m_window, tr("The class could not be deleted.")));
                        listOthers();
                    }
                });
        });
    Prompts::open(dialog);
    listOthers();
}

void ClassCommands::chooseFiles() {
    Prompts::chooseFiles(m_window, tr("Add files to the class"), Prompts::allOurFiles(),
                         [this](const QStringList& paths) { addFiles(paths); });
}

void ClassCommands::addFiles(const QStringList& paths) {
    m_workspace.files.add(openFiles(paths), [this](const std::vector<OpenedFile>& files) {
        std::vector<Source> written;
        for (const OpenedFile& file : files) {
            if (const auto* source = std::get_if<Source>(&file.found)) {
                written.push_back(*source);
                continue;
            }
            change(tr("“%1” could not be added.").arg(Prompts::shown(file.path)),
                   [&](Classroom& edited) {
                       for (const Group& group :
                            machinesIn(file.contents(), QFileInfo(file.path).completeBaseName())) {
                           // A class plays one side, so only one machine of a duel can join.
                           if (kindOf(file.contents()) != DocumentKind::Duel ||
                               group.brain->setup().side == edited.setup.side) {
                               edited.add(group);
                           }
                       }
                   });
        }
        if (!written.empty()) {
            addGames(written);
        }
    });
}

void ClassCommands::addOwnMachine() {
    askForName(m_workspace.classroom().freeName({}), [this](const QString& name) {
        change(tr("The class was left as it is."), [&](Classroom& edited) {
            edited.add({name, m_workspace.history.session().brain()});
        });
    });
}

void ClassCommands::rename(const Group& group) {
    askForName(group.name, [this, group](const QString& name) {
        change(tr("The class was left as it is."), [&](Classroom& edited) {
            const auto renamed = find(edited, group);
            renamed->name.clear(); // Or it would stand in its own way.
            renamed->name = edited.freeName(name);
        });
    });
}

void ClassCommands::remove(const Group& group) {
    change(tr("The class was left as it is."),
           [&](Classroom& edited) { edited.groups.erase(find(edited, group)); });
}

} // namespace hexapawn
