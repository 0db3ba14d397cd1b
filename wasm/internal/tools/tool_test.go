package tools

import (
	"bytes"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/ui"
)

// echo is a companion that answers with its note and the start of each file.
type echo struct {
	*Tool[echoForm]
	question  *jobs.Question[Request[string], string]
	downloads *Downloads[string]
}

type echoForm struct{ Note string }

func (f echoForm) Valid() bool { return f.Note != "impossible" }

const (
	echoTask  jobs.Task[Request[string], string]    = "echo"
	writeTask jobs.Task[Request[string], jobs.File] = "write"

	formKey  = "supportdeck.draft.echo.form"
	filesKey = "supportdeck.draft.echo.files"
)

var (
	mainInput  = Input{Key: "main", Label: "Main", Multiple: true}
	extraInput = Input{Key: "extra", Label: "Extra", Optional: true}
)

func startEcho(site *page.Site) (page.Program, error) {
	e := &echo{}
	spec := Spec[echoForm]{Binary: "echo", Inputs: []Input{mainInput, extraInput}, Blank: func() echoForm { return echoForm{} }, FormVersion: 1}
	e.Tool = New(site, []page.File{{Name: "echo.html", Binary: "echo", Title: "Echo", Label: "Echo"}}, spec, func() {
		e.question.Ask(Request[string]{Files: e.Files.Set(), Settings: e.Form.Note})
	})
	e.question = jobs.NewQuestion(jobs.NewRunner(e.Files.Runtime(), "echo"), echoTask)
	e.downloads = NewDownloads(e.Files, "echo", writeTask)
	return e, nil
}

type setNote struct{}

func (setNote) Do(e *echo, text string) {
	e.Form.Note = text
	e.Edited()
}

type save struct{}

func (save) Do(e *echo) { e.downloads.Add(e.Form.Note) }

func (e *echo) View() page.View {
	return e.Frame(
		e.Files.Panel(e.Files.TextBox("box", mainInput, h.Aria("label", "Box"))),
		ui.TextInput("note", e.Form.Note, action.OnInput(e, setNote{})),
		ui.Button(action.OnClick(e, save{}), g.Text("Save")),
		ui.Progress(e.question, "Echoing"),
		g.Iff(e.question.Answer != nil, func() ui.Node { return h.P(g.Text(*e.question.Answer)) }))
}

func echoed(files Set, note string) string {
	for _, file := range files.Of(mainInput, extraInput) {
		note += "+" + string(file.Content[:min(len(file.Content), 8)])
	}
	return "[" + note + "]"
}

// open also counts the bytes that reach any worker.
func open(t *testing.T) (tab *pagetest.Tab, received *int) {
	received = new(int)
	worker := func() jobs.Server {
		contents := Contents{}
		server := contents.Serve(
			Handle(contents, echoTask, func(job *jobs.Job[string], files Set, note string) error { return job.Send(echoed(files, note)) }),
			Handle(contents, writeTask, func(job *jobs.Job[jobs.File], files Set, note string) error {
				return job.Download(note, func(w io.Writer) error {
					_, err := io.WriteString(w, echoed(files, note))
					return err
				})
			}))
		return func(outlet jobs.Outlet) func(jobs.Message) {
			receive := server(outlet)
			return func(message jobs.Message) {
				*received += len(message.Body)
				receive(message)
			}
		}
	}
	return pagetest.Page{Start: startEcho, Workers: map[string]func() jobs.Server{"echo": worker}}.Open(t, ""), received
}

func file(name, content string) platform.File {
	return platform.File{Name: name, Content: []byte(content)}
}

func filled(name string, size int) platform.File {
	return platform.File{Name: name, Content: bytes.Repeat([]byte(name[:1]), size)}
}

func answers(tab *pagetest.Tab, want string) {
	tab.Settle()
	tab.Shows(want)
}

func TestAVisitWithNothingEnteredStoresNothing(t *testing.T) {
	tab, _ := open(t)
	answers(tab, "[]")
	if len(tab.Lasting.Items)+len(tab.Tab.Items) > 0 {
		t.Errorf("a first visit stores %v and %v", tab.Lasting.Items, tab.Tab.Items)
	}
	tab.Fill("note", "n")
	tab.Upload("Choose Main", file("a.txt", "one"))
	tab.Fill("note", "")
	tab.Tap("Remove Main")
	if len(tab.Lasting.Items)+len(tab.Tab.Items) > 0 {
		t.Errorf("an emptied page stores %v and %v", tab.Lasting.Items, tab.Tab.Items)
	}
}

func TestWorkOutlastsAReloadAndStaysInItsTab(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", file("a.txt", "one"), file("empty.txt", ""))
	tab.Fill("note", "n")
	other := tab.NewTab("")
	other.Fill("Box", "typed")
	tab.Reload()
	other.Reload()
	answers(tab, "[n+one+]")
	answers(other, "[+typed]")
	if tab.AtRisk() {
		t.Error("the browser asks before leaving, though all is kept")
	}
}

// A release must read what the one before it stored. Never change this text.
func TestStoredFilesOfVersion1Open(t *testing.T) {
	tab, _ := open(t)
	tab.Tab.Items[filesKey] = `{"version":1,"draft":[{"input":"main","name":"Pasted text","typed":true,"content":"b25l"},{"input":"extra","name":"big.txt","leftOut":true}]}`
	tab.Reload()
	answers(tab, "[+one]")
	tab.Shows("Not kept from your last visit: big.txt")
	tab.Tap("Dismiss")
	tab.Reload()
	answers(tab, "[+one]")
	tab.Lacks("big.txt")
}

func TestUnsoundDraftsAreIgnored(t *testing.T) {
	tab, _ := open(t)
	tab.Tab.Items[formKey] = `{"version":1,"draft":{"Note":"impossible"}}`
	tab.Tab.Items[filesKey] = `{"version":1,"draft":[{"input":"unknown","name":"a.txt"}]}`
	tab.Reload()
	answers(tab, "[]")
	tab.Shows("invented sample")
}

func TestAWokenPageTakesUpWhatALaterVisitEntered(t *testing.T) {
	woken, _ := open(t)
	woken.Fill("note", "old")
	later := woken.NewTab("")
	later.Fill("note", "new")
	later.Upload("Choose Main", file("a.txt", "one"))
	maps.Copy(woken.Tab.Items, later.Tab.Items)
	woken.HearOtherTabs()
	answers(woken, "[new+one]")
}

func TestTypingNeitherSendsNorStoresTheFilesAgain(t *testing.T) {
	const size = 100_000
	tab, received := open(t)
	tab.Upload("Choose Main", filled("m.txt", size))
	tab.Settle()
	tab.Upload("Choose Extra", file("b.txt", "two"))
	delete(tab.Tab.Items, filesKey)
	for _, note := range []string{"a", "ab", "abc"} {
		tab.Fill("note", note)
		answers(tab, "["+note+"+mmmmmmmm+two]")
	}
	if *received > size*11/10 {
		t.Errorf("%d bytes reached the worker for a file of %d", *received, size)
	}
	if tab.Tab.Items[filesKey] != "" {
		t.Error("the files were stored again")
	}
}

func TestANewWorkerGetsTheFilesAgain(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", file("a.txt", "one"))
	tab.Settle()
	tab.Fill("note", "n")
	tab.Wait(jobs.SlowAfter)
	tab.Tap("Cancel")
	// The worker has heard nothing by now, and is replaced.
	tab.Wait(jobs.SlowAfter)
	tab.Tap("Try again")
	answers(tab, "[n+one]")
}

func TestLargeFilesOutlastAReloadAndGoWhenRemoved(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", filled("m.txt", maxDraftBytes), filled("n.txt", 5*maxDraftBytes))
	tab.Upload("Choose Extra", filled("e.txt", 8))
	if !tab.AtRisk() {
		t.Error("the browser does not ask before leaving, while the files are being written")
	}
	tab.Settle()
	if tab.AtRisk() {
		t.Error("the browser asks before leaving, though all is kept")
	}
	tab.Reload()
	tab.HearOtherTabs()
	tab.Shows("Opening your files")
	tab.Lacks("invented sample")
	answers(tab, "[+mmmmmmmm+nnnnnnnn+eeeeeeee]")
	answers(tab.NewTab(""), "[]")

	tab.Tap("Remove Main")
	answers(tab, "[+eeeeeeee]")
	if len(tab.Lasting.Files) > 0 {
		t.Errorf("%d contents are left", len(tab.Lasting.Files))
	}
	tab.Tap("Undo")
	tab.Settle()
	tab.Reload()
	answers(tab, "[+mmmmmmmm+nnnnnnnn+eeeeeeee]")
}

func TestADuplicatedTabKeepsWhatItsTwinRemoves(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", filled("m.txt", maxDraftBytes+1))
	tab.Settle()
	twin := tab.NewTab("")
	maps.Copy(twin.Tab.Items, tab.Tab.Items)
	twin.Reload()
	twin.Settle()
	tab.Tap("Remove Main")
	tab.Settle()
	twin.Settle()
	twin.Reload()
	answers(twin, "[+mmmmmmmm]")
}

// A release must read what the one before it stored. Never change this text.
func TestAnOldContentIsDeletedUnlessItIsTheTabsOwn(t *testing.T) {
	tab, _ := open(t)
	tab.Tab.Items[filesKey] = `{"version":1,"draft":[{"input":"main","name":"a.txt","leftOut":true,"key":"2020-01-02T03:04:05Z own"}]}`
	recent := keyPrefix(time.Now()) + " other"
	tab.Lasting.Files = map[string][]byte{"2020-01-02T03:04:05Z own": []byte("one"), "2020-01-02T03:04:05Z other": nil, recent: nil}
	tab.Reload()
	answers(tab, "[+one]")
	if keys := slices.Sorted(maps.Keys(tab.Lasting.Files)); !slices.Equal(keys, []string{"2020-01-02T03:04:05Z own", recent}) {
		t.Errorf("the store has %q", keys)
	}
}

func TestAFileThatTheStoreRefusesIsNamedBeforeAndAfterAReload(t *testing.T) {
	tab, _ := open(t)
	tab.Lasting.Full = true
	tab.Upload("Choose Main", filled("m.txt", 8))
	tab.Upload("Choose Extra", filled("e.txt", maxDraftBytes))
	tab.Settle()
	tab.HearOtherTabs()
	answers(tab, "[+mmmmmmmm+eeeeeeee]")
	tab.Shows("e.txt will be gone if you reload or leave")
	if !tab.AtRisk() {
		t.Error("the browser does not ask before leaving")
	}

	tab.Reload()
	answers(tab, "[+mmmmmmmm]")
	tab.HearOtherTabs()
	tab.Shows("Not kept from your last visit: e.txt")
	tab.Upload("Choose Extra", file("b.txt", "two"))
	tab.Lacks("e.txt")
	if tab.AtRisk() {
		t.Error("the browser still asks before leaving")
	}
}

func TestOneOfSeveralFilesCanBeRemoved(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", file("a.txt", "one"), file("b.txt", "two"), file("c.txt", "one"))
	tab.Tap("Remove a.txt")
	answers(tab, "[+two+one]")
	tab.Shows("Removed a.txt")
	tab.Tap("Undo")
	answers(tab, "[+one+two+one]")
}

func TestBlockedStorageIsSaidAndLosesNothingMeanwhile(t *testing.T) {
	for field, want := range map[string]string{"note": "[x]", "Box": "[+x]"} {
		tab, _ := open(t)
		tab.Tab.Blocked = true
		tab.Fill(field, "x")
		tab.HearOtherTabs()
		answers(tab, want)
		tab.Shows("storage is full or blocked")
		if !tab.AtRisk() {
			t.Errorf("after typing in %s the browser does not ask before leaving", field)
		}
		tab.Fill(field, "")
		tab.Lacks("storage is full or blocked")
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", file("a.txt", "one"))
	tab.Upload("Choose Main", filled("huge.txt", platform.MaxFileBytes))
	answers(tab, "[+one]")
	tab.Shows("huge.txt passes this page's limit of 64 MiB")
	tab.Fill("note", "n")
	tab.Lacks("huge.txt")
}

func TestRemovingAndReplacingCanBeUndone(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", file("a.txt", "one"))
	tab.Lacks("Undo")
	tab.Upload("Choose Main", file("b.txt", "two"))
	tab.Shows("Replaced a.txt")
	tab.Tap("Remove Main")
	tab.Shows("Removed b.txt")
	tab.Tap("Undo")
	answers(tab, "[+two]")
	tab.Tap("Undo more")
	tab.Reload()
	answers(tab, "[+one]")
}

func TestUndoDoesNotLoseWhatWasTypedSince(t *testing.T) {
	tab, _ := open(t)
	tab.Upload("Choose Main", file("a.txt", "one"))
	tab.Fill("Box", "t")
	tab.Fill("Box", "typed")
	tab.Tap("Undo")
	answers(tab, "[+one]")
	tab.Tap("Undo more")
	answers(tab, "[+typed]")
}

func TestEachDownloadHasTheFilesOfItsTap(t *testing.T) {
	tab, _ := open(t)
	want := map[string]string{}
	for word := range strings.FieldsSeq("one two three") {
		tab.Upload("Choose Main", file("a.txt", word))
		tab.Fill("note", word)
		tab.Tap("Save")
		want[word] = "[" + word + "+" + word + "]"
	}
	tab.Tap("Remove Main")
	tab.Settle()
	if !maps.Equal(tab.Downloads, want) {
		t.Errorf("the downloads are %v", tab.Downloads)
	}
}
