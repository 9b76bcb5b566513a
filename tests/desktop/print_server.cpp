#include "tests/desktop/print_server.h"

#include "tests/support/games.h"

#include <QDir>

#include <array>
#include <csignal>
#include <cups/cups.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace hexapawn::test {
namespace {

const char* const driver = R"(*PPD-Adobe: "4.3"
*LanguageEncoding: ISOLatin1
*ModelName: "Test"
*NickName: "Test"
*cupsFilter2: "application/pdf application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: ""
*PageSize Letter: ""
*CloseUI: *PageSize
*DefaultImageableArea: A4
*ImageableArea A4: "12 12 583 830"
*ImageableArea Letter: "12 12 600 780"
*DefaultPaperDimension: A4
*PaperDimension A4: "595 842"
*PaperDimension Letter: "612 792"
*OpenUI *Duplex: PickOne
*DefaultDuplex: DuplexNoTumble
*Duplex None: ""
*Duplex DuplexNoTumble: ""
*Duplex DuplexTumble: ""
*CloseUI: *Duplex
)";

const char* const queues = R"(<DefaultPrinter duplex>
State Stopped
Accepting Yes
</DefaultPrinter>
<Printer closed>
State Stopped
Accepting No
</Printer>
<Printer locked>
State Stopped
Accepting Yes
OpPolicy password
</Printer>
)";

const char* const serverSettings = R"(Listen %1
Browsing No
<Policy default>
JobPrivateValues none
<Limit All>
Order deny,allow
</Limit>
</Policy>
<Policy password>
<Limit Create-Job Print-Job>
AuthType Basic
Require valid-user
</Limit>
<Limit All>
Order deny,allow
</Limit>
</Policy>
)";

const char* const serverFolders = R"(ServerRoot %1
RequestRoot %1/spool
TempDir %1/spool
StateDir %1/state
CacheDir %1/state
AccessLog %1/access.log
ErrorLog %1/error.log
PageLog %1/page.log
Printcap %1/printcap
)";

int freePort() {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    const bool found = bind(probe, reinterpret_cast<sockaddr*>(&address), size) == 0 &&
                       getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size) == 0;
    close(probe);
    if (!found) {
        throw std::runtime_error("no port is free");
    }
    return ntohs(address.sin_port);
}

ipp_t* askAbout(ipp_op_t operation, const char* key, const QString& path) {
    ipp_t* request = ippNewRequest(operation);
    ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_URI, key, nullptr,
                 qPrintable("ipp://localhost/" + path));
    return cupsDoRequest(CUPS_HTTP_DEFAULT, request, "/");
}

} // namespace

PrintServer::PrintServer() {
    const QString address = "127.0.0.1:" + QString::number(freePort());
    qputenv("CUPS_SERVER", address.toUtf8());
    qputenv("CUPS_STATEDIR", m_folder.filePath("state").toUtf8());
    for (const char* folder : {"ppd", "spool", "state"}) {
        QDir(m_folder.path()).mkdir(folder);
    }
    for (const char* file : {"ppd/duplex.ppd", "ppd/closed.ppd", "ppd/locked.ppd"}) {
        writeFile(m_folder.filePath(file), driver);
    }
    writeFile(m_folder.filePath("printers.conf"), queues);
    writeFile(m_folder.filePath("mime.types"), "application/pdf pdf\n");
    writeFile(m_folder.filePath("cupsd.conf"), QString(serverSettings).arg(address).toUtf8());
    writeFile(m_folder.filePath("files.conf"),
              QString(serverFolders).arg(m_folder.path()).toUtf8());
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.start(CUPSD, {"-f", "-c", m_folder.filePath("cupsd.conf"), "-s",
                            m_folder.filePath("files.conf")});
}

PrintServer::~PrintServer() {
    m_process.kill();
    m_process.waitForFinished(-1);
}

bool PrintServer::answers() {
    ippDelete(askAbout(IPP_OP_GET_PRINTER_ATTRIBUTES, "printer-uri", "printers/duplex"));
    return cupsLastError() == IPP_STATUS_OK;
}

void PrintServer::setSilent(bool isSilent) const {
    test::require(m_process.processId() > 0, "a running print server");
    kill(static_cast<pid_t>(m_process.processId()), isSilent ? SIGSTOP : SIGCONT);
}

void PrintServer::removeQueues() {
    for (const char* queue : {"printers/duplex", "printers/closed", "printers/locked"}) {
        ippDelete(askAbout(IPP_OP_CUPS_DELETE_PRINTER, "printer-uri", queue));
    }
}

QString PrintServer::attribute(int job, const char* name) {
    ipp_t* answer = askAbout(IPP_OP_GET_JOB_ATTRIBUTES, "job-uri", "jobs/" + QString::number(job));
    std::array<char, 256> value{};
    ippAttributeString(ippFindAttribute(answer, name, IPP_TAG_ZERO), value.data(), value.size());
    ippDelete(answer);
    return value.data();
}

QByteArray PrintServer::document(int job) const {
    return contentOf(m_folder.filePath(QString::asprintf("spool/d%05d-001", job)));
}

} // namespace hexapawn::test
