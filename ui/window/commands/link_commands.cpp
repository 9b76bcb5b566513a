#include "ui/window/commands/link_commands.h"

#include "core/formats/machine_code.h"
#include "ui/games/presentation.h"
#include "ui/model/work/browser.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/links/lesson_link_dialog.h"
#include "ui/pages/links/paste_dialog.h"
#include "ui/pages/links/share_dialog.h"
#include "ui/window/shared/appearance.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexapawn {
namespace {

QUrl pageAddress() {
    return Browser::current() != nullptr ? Browser::current()->address() : QUrl();
}

} // namespace

void LinkCommands::share(const SharedBrain& brain) {
    auto* dialog = new ShareDialog({m_groupName, brain}, pageAddress(), m_window);
    QObject::connect(dialog, &ShareDialog::groupNamed, dialog,
                     [this](const QString& name) { m_groupName = name; });
    QObject::connect(dialog, &ShareDialog::fileWanted, dialog, [this] {
        m_workspace.show(PageId::Machine);
        m_files.saveAs();
    });
    Prompts::open(dialog);
}

void LinkCommands::makeLessonLink(const std::optional<Link>& step) {
    QList<LessonLinkDialog::Language> languages;
    for (const QString& code : appearance::languages()) {
        languages.append({code, appearance::nameOfLanguage(code)});
    }
    Prompts::open(new LessonLinkDialog(m_workspace.history.brain().setup(), languages,
                                       pageAddress(), m_window, step));
}

void LinkCommands::paste() {
    const bool isForClass = m_workspace.page() == PageId::Class;
    const std::function<Classroom()> classroom = [this] { return m_workspace.classroom(); };
    auto* dialog = new PasteDialog(isForClass ? classroom : nullptr, m_window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [this, dialog, isForClass] {
        if (isForClass) {
            m_workspace.classHistory.commit(dialog->classWithAll());
        } else {
            playAgainst(dialog->chosen());
        }
    });
    Prompts::open(dialog);
    if (const QString text = QGuiApplication::clipboard()->text(); MachineCode::occursIn(text)) {
        dialog->setText(text);
    }
}

void LinkCommands::playAgainst(const Group& group) {
    const Brain& own = m_workspace.history.brain();
    const bool oldOneIsKept =
        m_workspace.brainDocument.hasUnsavedGames() &&
        gamesLost(m_workspace.history.contents(), Session(group.brain, Generator())) > 0;
    if (own == *group.brain) {
        m_workspace.show(PageId::Machine);
        return;
    }
    const QString& name = group.brain->name();
    QStringList notes{wordsOf(group.brain->setup()).briefing(),
                      oldOneIsKept ? FileCommands::tr("Your old brain is under File > Recover.")
                                   : QString()};
    notes.removeAll(QString());
    m_machine.playAgainst(group.brain,
                          name.isEmpty() ? tr("Can you beat me?")
                                         : tr("I am %1. Can you beat me?").arg(name),
                          notes.join(u' '));
}

void LinkCommands::reportBroken(const Refusal& refusal) {
    Prompts::reporter(m_window, tr("The link could not be opened. Nothing has changed."))(refusal);
}

void LinkCommands::goWhereItLeads(const Link& link) {
    if (link.isHandsOn) {
        m_workspace.input.setHandsOn(*link.isHandsOn);
    }
    if (const auto page = link.leadsTo(); page && page != Link::Destination::Exhibit) {
        m_workspace.show(static_cast<PageId>(*page), link);
    }
}

void LinkCommands::setUp(const PlanStep& step) {
    const Brain& own = m_workspace.history.brain();
    if (const auto& setup = step.link.setup) {
        const bool isSpent =
            step.extra == PlanStep::Extra::Training && (own.isUnbeatable() || own.cannotPlay());
        if ((*setup != own.setup() || step.extra == PlanStep::Extra::NewMachine || isSpent) &&
            !m_machine.newMachine(*setup)) {
            return;
        }
        m_workspace.rewind.leave();
        m_workspace.playback.endGuide();
        m_workspace.input.setTeaches(true);
        m_workspace.options.setShowsMap(false);
    }
    goWhereItLeads(step.link);
    if (step.extra == PlanStep::Extra::Training) {
        m_workspace.trainer.start({}, Showing::EveryGame);
    }
}

void LinkCommands::follow(const Link& link) {
    m_workspace.files.add(
        MachineCode::findAll(link.code),
        [this, link](const std::vector<MachineCode::Found>& found) {
            try {
                if (!found.empty()) {
                    playAgainst(found.front().group());
                } else if (link.setup && *link.setup != m_workspace.history.brain().setup()) {
                    m_machine.newMachine(*link.setup);
                }
            } catch (const Refusal& refusal) {
                reportBroken(refusal);
                return;
            }
            goWhereItLeads(link);
        },
        [this](const Refusal& refusal) { reportBroken(refusal); });
}

} // namespace hexapawn
