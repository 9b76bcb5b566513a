#include "ui/model/documents/auto_save.h"

#include <QDir>

namespace hexapawn {
namespace {

constexpr std::chrono::milliseconds writeDelay(150);
/// After a failure the delay doubles, up to this.
constexpr std::chrono::milliseconds longestDelay(20'000);

} // namespace

AutoSave::AutoSave(const QString& dataFolder, DocumentKind kind)
    : m_kind(kind), m_recovery(dataFolder), m_workingCopy(dataFolder, kind) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelay);
    connect(&m_delay, &QTimer::timeout, this, &AutoSave::write);
}

AutoSave::~AutoSave() {
    blockSignals(true);
    flush();
}

void AutoSave::restore(const std::function<void(std::optional<StoredDocument>)>& use) {
    m_job.add(m_workingCopy.restore(), [this, use](WorkingCopy::Findings found) {
        for (const QString& message : std::as_const(found.troubles)) {
            emit troubled(message);
        }
        use(std::move(found.last));
    });
    collectClosedWindows();
}

void AutoSave::collectClosedWindows() {
    m_job.add(m_workingCopy.collectClosedWindows(), [this](const WorkingCopy::Findings& found) {
        for (const QString& message : found.troubles) {
            emit troubled(message);
        }
    });
}

void AutoSave::keep(StoredDocument stored) {
    m_latest = std::make_shared<const StoredDocument>(std::move(stored));
    writeSoon();
}

void AutoSave::keepForRecovery(Contents old) {
    m_old.push_back(std::move(old));
    writeSoon();
}

void AutoSave::writeSoon() {
    if (!m_isWriting && (!m_delay.isActive() || m_delay.intervalAsDuration() > writeDelay)) {
        m_delay.start(writeDelay);
    }
}

Steps<Done> AutoSave::writeAll(std::vector<Contents> old, std::optional<StoredDocument> latest) {
    co_yield Progress();
    QString folder = m_recovery.folderFor(m_kind);
    try {
        for (const Contents& contents : old) {
            auto keeping = m_recovery.keep(contents);
            co_yield keeping;
            keeping.result();
        }
        folder = m_workingCopy.folder();
        if (latest) {
            auto writing = m_workingCopy.write(*latest);
            co_yield writing;
            writing.result();
        }
    } catch (const Refusal& refusal) {
        const QStringList messages{
            tr("Your games are not being kept in %1, because %2. Use File > Save to keep them "
               "elsewhere."),
            tr("The duel is not being kept in %1, because %2. Save the duel to keep it elsewhere."),
            tr("The class is not being kept in %1, because %2. Save the class to keep it "
               "elsewhere.")};
        throw Refusal(messages.at(static_cast<int>(m_kind))
                          .arg(QDir::toNativeSeparators(folder), refusal.message()));
    }
    co_return Done();
}

void AutoSave::write() {
    m_delay.stop();
    m_isWriting = true;
    m_job.add(
        writeAll(m_old, m_latest ? std::optional(*m_latest) : std::nullopt),
        [this, copies = std::ssize(m_old), written = m_latest](Done /*done*/) {
            m_isWriting = false;
            m_old.erase(m_old.begin(), m_old.begin() + copies);
            if (m_latest == written) {
                m_latest.reset();
            }
            if (m_latest || owesRecoveryCopies()) {
                writeSoon();
            }
            noteTrouble({});
        },
        [this](const Refusal& refusal) {
            m_isWriting = false;
            m_delay.start(std::min(2 * m_delay.intervalAsDuration(), longestDelay));
            noteTrouble(refusal.message());
        });
}

void AutoSave::noteTrouble(const QString& trouble) {
    if (trouble == m_trouble) {
        return;
    }
    m_trouble = trouble;
    if (trouble.isEmpty()) {
        emit recovered();
    } else {
        emit troubled(trouble);
    }
}

void AutoSave::flush() {
    wait();
    if (m_latest || owesRecoveryCopies()) {
        write();
        wait();
    }
}

} // namespace hexapawn
