package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"supportdeck/dataset"
)

// mirror serves an invented set as upstream has its own: in Windows-1252.
func mirror(t *testing.T) (origin, fstest.MapFS) {
	t.Helper()
	files, sums := fstest.MapFS{}, map[string]string{}
	for i, text := range []string{"Pilot\r\n", "\xcele\r\n", "4 15 1 1 0", "Hull\r\nHull", "1 1\r\n3 4", "\xcele,Pilot,None,None"} {
		name := dataset.FileNames()[i]
		files[name], sums[name] = &fstest.MapFile{Data: []byte(text)}, checksum([]byte(text))
	}
	server := httptest.NewServer(http.FileServerFS(files))
	t.Cleanup(server.Close)
	return origin{server.URL + "/", sums}, files
}

func TestDownloadedCardsBecomeUTF8(t *testing.T) {
	origin, _ := mirror(t)
	folder := t.TempDir()
	if err := installCards(t.Context(), "", origin, folder); err != nil {
		t.Fatal(err)
	}
	if names, err := os.ReadFile(filepath.Join(folder, "characterNames.txt")); string(names) != "Île" {
		t.Errorf("got %q, %v", names, err)
	}
}

func TestBadDownloadWritesNothing(t *testing.T) {
	for want, spoil := range map[string]func(fstest.MapFS){
		"has the SHA-256": func(files fstest.MapFS) { files["supportCards.txt"].Data[1] = 'x' },
		"404 Not Found":   func(files fstest.MapFS) { delete(files, "supportCards.txt") },
	} {
		origin, files := mirror(t)
		spoil(files)
		folder := t.TempDir()
		err := installCards(t.Context(), "", origin, folder)
		if written, _ := os.ReadDir(folder); err == nil || !strings.Contains(err.Error(), want) || len(written) > 0 {
			t.Errorf("got %v and the files %v, want %s", err, written, want)
		}
	}
}

func TestUpstreamSumsAreThoseOfTheRealCards(t *testing.T) {
	const realCards = "../../../shared/swfc/2017-08/Data"
	if _, err := os.Stat(realCards); err != nil {
		t.Skip("real data not found: this test needs ../shared/swfc beside the repository")
	}
	server := httptest.NewServer(http.FileServer(http.Dir(realCards)))
	defer server.Close()
	if err := installCards(t.Context(), "", origin{server.URL + "/", upstream.sums}, t.TempDir()); err != nil {
		t.Error(err)
	}
}

func TestServerSendsNetlifysHeaders(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"index.html": {}, "assets/1/main.wasm": {}}); err != nil {
		t.Fatal(err)
	}
	handler, err := siteHandler(dir, "../../netlify.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ path, header, want string }{
		{"/", "Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval';"},
		{"/", "Cache-Control", "no-cache"},
		{"/assets/1/main.wasm", "Cache-Control", "immutable"},
		{"/assets/1/main.wasm", "Content-Type", "application/wasm"},
	} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, test.path, nil))
		if got := response.Header().Get(test.header); !strings.Contains(got, test.want) {
			t.Errorf("%s has %s: %s", test.path, test.header, got)
		}
	}
}

func TestBuildKeepsAFolderThatIsNoSite(t *testing.T) {
	b := build{out: t.TempDir(), site: t.TempDir()}
	notes := filepath.Join(b.out, "notes.txt")
	if err := os.WriteFile(notes, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	err := b.replaceOut()
	if _, gone := os.Stat(notes); err == nil || gone != nil {
		t.Errorf("got %v, and for the user's file %v", err, gone)
	}
}
