package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
)

// An app holds what all commands share.
type app struct {
	in io.Reader
	// out keeps its first error for the final Flush, so prints need no check.
	out *bufio.Writer
	// stdout is what out writes to, until a signal comes.
	stdout io.Writer
	log    io.Writer
	// onTerminal is true if a person is watching the log.
	onTerminal bool
	dataPath   string
	format     format
}

type format string

const (
	tableFormat format = "table"
	jsonFormat  format = "json"
)

func parseFormat(text string) (format, error) {
	if strings.EqualFold(text, "text") {
		return tableFormat, nil
	}
	if format := format(strings.ToLower(text)); format == tableFormat || format == jsonFormat {
		return format, nil
	}
	return "", fmt.Errorf("the format is %s or %s, not %q", tableFormat, jsonFormat, text)
}

func (a *app) loadSet(ctx context.Context) (*dataset.Set, error) { return a.loadSetAt(ctx, a.dataPath) }

func (a *app) loadSetAt(ctx context.Context, path string) (*dataset.Set, error) {
	opened, err := a.openSet(ctx, path)
	for _, warning := range opened.Reading {
		fmt.Fprintln(a.log, "warning:", warning)
	}
	return opened.set, err
}

type openedSet struct {
	set *dataset.Set
	userfile.Warnings
}

// openSet opens the embedded set if the path is "".
func (a *app) openSet(ctx context.Context, path string) (openedSet, error) {
	if path != "" {
		return stoppable(ctx, func() (openedSet, error) {
			set, warnings, err := userfile.Open(path)
			return openedSet{set, warnings}, err
		})
	}
	source := data.Default()
	if source.Invented {
		fmt.Fprintln(a.log, "Using the invented starter set. For the real cards, pass --data, or build with `make cards cli`.")
	}
	set, err := source.Load()
	if err != nil {
		return openedSet{}, err
	}
	return openedSet{set, userfile.Warnings{Content: set.Warnings()}}, ctx.Err()
}

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printTable prints indented rows with their cells in columns.
func (a *app) printTable(rows [][]string) error {
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, "  "+strings.Join(row, "\t"))
	}
	return table.Flush()
}

// printJSONList prints an object's keys, and then a list under one more. It streams
// the list, an element a line, so that none is too long for memory.
func printJSONList[Object, Element any](a *app, object Object, key string, list iter.Seq2[Element, error]) error {
	opening, err := json.Marshal(object)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.out, "%s,%q:[\n", bytes.TrimSuffix(opening, []byte("}")), key)
	separator := " "
	for element, err := range list {
		if err != nil {
			return err
		}
		fmt.Fprint(a.out, separator)
		if err := a.printJSON(element); err != nil {
			return err
		}
		separator = ","
	}
	fmt.Fprintln(a.out, "]}")
	return nil
}

func decksText(count *big.Int) string { return countText(count, "deck") }

func countText(count *big.Int, noun string) string {
	if count.Cmp(big.NewInt(1)) == 0 {
		return "1 " + noun
	}
	return humanize.BigComma(count) + " " + noun + "s"
}

type section struct {
	heading string
	rows    [][]string
}

// printSections prints those that have rows.
func (a *app) printSections(sections ...section) error {
	separator := ""
	for _, section := range sections {
		if len(section.rows) == 0 {
			continue
		}
		fmt.Fprintln(a.out, separator+section.heading)
		if err := a.printTable(section.rows); err != nil {
			return err
		}
		separator = "\n"
	}
	return nil
}
