package userfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"supportdeck/dataset/internal/cell"
)

// A layout is what the library's stream of rows leaves out. Its other calls tell of
// merges and formulas too, but load the whole sheet and go through all merges for each cell.
// Rows and columns count from 1.
type layout struct {
	width int
	// valueless has for each row the columns whose formulas have no stored value.
	valueless map[int][]int
	// merges are by their first row.
	merges map[int][]merge
	// open has the latest merge of each column, as the rows are completed.
	open [maxColumns + 1]merge
}

// A merge is the first column of a merged range. The text holds for each of its rows.
type merge struct {
	column, lastRow int
	text            string
}

// complete returns a row at the sheet's width, with its merged cells and its
// formulas that have no value. It must be given the rows in order.
func (l *layout) complete(number int, cells []string) []string {
	if cmp.Or(cells...) == "" && l.valueless[number] == nil {
		return nil
	}
	row := make([]string, max(l.width, len(cells)))
	copy(row, cells)
	for _, column := range l.valueless[number] {
		place, _ := excelize.CoordinatesToCellName(column, number) // both are in range
		row[column-1] = cell.NoValue + place
	}
	for i := range row {
		if above := l.open[i+1]; number <= above.lastRow && above.text != "" {
			row[i] = cell.Ditto + above.text
		}
	}
	for _, merge := range l.merges[number] {
		if merge.column <= len(row) {
			merge.text = row[merge.column-1]
			l.open[merge.column] = merge
		}
	}
	return row
}

// storedRow is a row of a sheet's XML. A row or a cell without a place follows the one before.
type storedRow struct {
	Number int `xml:"r,attr"`
	Cells  []struct {
		Place   string  `xml:"r,attr"`
		Type    string  `xml:"t,attr"`
		Formula *string `xml:"f"`
		Value   *string `xml:"v"`
		Inline  *string `xml:"is"`
	} `xml:"c"`
}

func readLayout(archive fs.FS, sheetFile string) (*layout, error) {
	file, err := archive.Open(sheetFile)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	l := &layout{valueless: map[int][]int{}, merges: map[int][]merge{}}
	decoder := xml.NewDecoder(file)
	for number := 0; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return l, nil
		}
		element, _ := token.(xml.StartElement)
		switch element.Name.Local {
		case "row":
			row := storedRow{Number: number + 1}
			err = decoder.DecodeElement(&row, &element)
			number = row.Number
			l.addRow(row)
		case "mergeCell":
			var merged struct {
				Range string `xml:"ref,attr"`
			}
			err = decoder.DecodeElement(&merged, &element)
			l.addMerge(merged.Range)
		}
		if err != nil {
			return nil, err
		}
	}
}

func (l *layout) addRow(row storedRow) {
	column := 0
	for _, stored := range row.Cells {
		column++
		if placed, _, err := excelize.CellNameToCoordinates(stored.Place); err == nil {
			column = placed
		}
		// Only a formula that gives text can have an empty value.
		hasValue := stored.Inline != nil || stored.Value != nil && (*stored.Value != "" || stored.Type == "str")
		if column > maxColumns || !hasValue && stored.Formula == nil {
			continue
		}
		l.width = max(l.width, column)
		if !hasValue {
			l.valueless[row.Number] = append(l.valueless[row.Number], column)
		}
	}
}

// addMerge takes a range such as B2:B4.
func (l *layout) addMerge(cells string) {
	first, last, _ := strings.Cut(cells, ":")
	column, firstRow, errFirst := excelize.CellNameToCoordinates(first)
	_, lastRow, errLast := excelize.CellNameToCoordinates(last)
	if errFirst == nil && errLast == nil {
		l.merges[firstRow] = append(l.merges[firstRow], merge{column: column, lastRow: lastRow})
	}
}

// A link leads from one part of a workbook to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// sheetFiles returns the path of each sheet's XML, by the sheet's name.
func sheetFiles(archive fs.FS) (map[string]string, error) {
	var top, ofBook struct {
		Links []link `xml:"Relationship"`
	}
	var book struct {
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	errTop := readXML(archive, "_rels/.rels", &top)
	var folder, file string
	for _, link := range top.Links {
		if strings.HasSuffix(link.Type, "/officeDocument") {
			folder, file = path.Split(link.from(""))
		}
	}
	errBook := readXML(archive, folder+file, &book)
	errLinks := readXML(archive, folder+"_rels/"+file+".rels", &ofBook)

	targets, files := map[string]string{}, map[string]string{}
	for _, link := range ofBook.Links {
		targets[link.ID] = link.from(folder)
	}
	for _, sheet := range book.Sheets {
		files[sheet.Name] = targets[sheet.ID]
	}
	return files, cmp.Or(errTop, errBook, errLinks)
}

// from returns the target's path, for a link of a part in that folder.
func (l link) from(folder string) string {
	if absolute, found := strings.CutPrefix(l.Target, "/"); found {
		return absolute
	}
	return path.Join(folder, l.Target)
}

func readXML[T any](archive fs.FS, file string, into *T) error {
	content, err := fs.ReadFile(archive, file)
	if err != nil {
		return err
	}
	return xml.Unmarshal(content, into)
}
