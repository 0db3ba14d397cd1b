package atlasfile_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/atlasfile"
)

func ExampleWrite() {
	set, err := data.Starter().Load()
	if err != nil {
		log.Fatal(err)
	}
	query := solver.NewQuery()
	query.Size = 1
	rows, err := solver.Atlas(context.Background(), set, query)
	if err != nil {
		log.Fatal(err)
	}
	if err := atlasfile.Write(os.Stdout, atlasfile.Markdown, set, rows[:1]); err != nil {
		log.Fatal(err)
	}
	// Output:
	// | Cost | Hull | Launch | Jam | Warn | Salvage | Decoy | Passage | Wind | Cards |
	// | --: | --: | --: | --: | --: | --: | --: | --: | --: | --- |
	// | 4 | 1 | 0 | 0 | 0 | 0 | 0 | 0 | 0 | 2\* Dominion Mirage Mechanic (base) |
}

func TestNamesStayText(t *testing.T) {
	const name = `a|b "c", <i>&amp; [[d]] {{e}} ''f'' *g* _h_ ~~~ \ http://j.k`
	card := dataset.Card{CardID: dataset.CardID{Name: name, Rarity: 2}, Cost: 3, Affiliations: 1}
	carrier := dataset.Carrier{Card: card, Needs: []dataset.Affiliation{0}, Thresholds: []int{1}}
	set := &dataset.Set{
		Cards:  []dataset.Card{card},
		Skills: []dataset.Skill{{Nickname: "=A1!!|", MaxLevel: 1, Carriers: []dataset.Carrier{carrier}}},
	}
	rows, err := solver.Atlas(t.Context(), set, solver.NewQuery())
	if err != nil {
		t.Fatal(err)
	}
	for format, want := range map[atlasfile.Format]string{
		atlasfile.CSV: "\ufeffcost,'=A1!!|,card_1,card_2,card_3,card_4,card_5,card_6,card_7\r\n" +
			`3,1,"2* a|b ""c"", <i>&amp; [[d]] {{e}} ''f'' *g* _h_ ~~~ \ http://j.k (base)",,,,,,` + "\r\n",
		atlasfile.Markdown: `| Cost | =A1!!&#124; | Cards |
| --: | --: | --- |
| 3 | 1 | 2\* a&#124;b "c", \<i\>\&amp; \[\[d\]\] {{e}} ''f'' \*g\* \_h\_ \~\~\~ \\ http\://j\.k (base) |
`,
		atlasfile.Wikitext: `{| class="wikitable sortable"
! Cost !! =A1&#33;&#33;&#124; !! Cards
|-
| 3 || 1 || 2* a&#124;b "c", &#60;i&#62;&#38;amp; &#91;&#91;d&#93;&#93; &#123;&#123;e&#125;&#125; &#39;&#39;f&#39;&#39; ` +
			`*g* &#95;h&#95; &#126;&#126;&#126; \ http&#58;//j.k (base)
|}
`,
	} {
		var got strings.Builder
		if err := atlasfile.Write(&got, format, set, rows); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", format, diff)
		}
		if err := atlasfile.Write(fullDisk{}, format, set, rows); !errors.Is(err, errFull) {
			t.Errorf("%s on a full disk gives %v", format, err)
		}
	}
}

func starter(t *testing.T) *dataset.Set {
	t.Helper()
	set, err := data.Starter().Load()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestWikiPagesFitAndLoseNoRow(t *testing.T) {
	table := atlasfile.Table{Set: starter(t)}
	for i := range 30_000 {
		build := solver.Build{Cost: i, Cards: slices.Repeat([]solver.Placed{{Card: table.Set.Cards[i%100]}}, 5)}
		table.Rows = append(table.Rows, solver.AtlasRow{RatedBuild: solver.RatedBuild{Build: build}})
	}
	files, err := table.Files("atlas", atlasfile.Wikitext)
	if err != nil || len(files) < 3 {
		t.Fatalf("got %d files, and %v", len(files), err)
	}
	next := 0
	for number := 1; number <= len(files); number++ {
		page := string(files[fmt.Sprintf("atlas-%d.wiki.txt", number)])
		start := fmt.Sprintf("<!-- Page %d of %d -->\n{| class", number, len(files))
		if len(page) > 2<<20 || !strings.HasPrefix(page, start) || !strings.HasSuffix(page, "|}\n") {
			t.Errorf("page %d has %d bytes, and starts with %.40q", number, len(page), page)
		}
		for _, row := range strings.Split(page, "|-\n")[1:] {
			if !strings.HasPrefix(row, fmt.Sprint("| ", next, " ||")) {
				t.Fatalf("row %d is %s", next, row)
			}
			next++
		}
	}
	if next != len(table.Rows) {
		t.Errorf("the pages have %d rows", next)
	}
}

func TestByCapHasTheBestDeckOfEachCap(t *testing.T) {
	set, q := starter(t), solver.NewQuery()
	q.MaxCost = 45
	table, err := atlasfile.ByCap(t.Context(), set, q)
	if err != nil {
		t.Fatal(err)
	}
	for ; q.MaxCost >= 0; q.MaxCost-- {
		decks, err := solver.Best(t.Context(), set, q, 1)
		fitting := slices.DeleteFunc(slices.Clone(table.Rows), func(row solver.AtlasRow) bool { return q.OverCap(row.Cost) })
		if err != nil || len(decks) != min(1, len(fitting)) || len(decks) > 0 && decks[0].Cost != fitting[len(fitting)-1].Cost {
			t.Fatalf("at cap %d the best is %v, but the table ends %v: %v", q.MaxCost, decks, fitting, err)
		}
	}
	var text strings.Builder
	if err := table.Write(&text, atlasfile.Markdown); err != nil || !strings.Contains(text.String(), "| Formation CAP | Cost | Hull |") || !strings.Contains(text.String(), "| 12 | 4 | 1 |") {
		t.Errorf("got %s and %v", &text, err)
	}
}

var errFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }
