package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"supportdeck/tools/cardtext"
)

// withTwoDashes mends the two long flags that mtgencode takes with one dash,
// which pflag would split into letters.
func withTwoDashes(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if (arg == "-mse" || arg == "-html") && slices.Contains(args[:i], "cardtext") {
			args[i] = "-" + arg
		}
	}
	return args
}

func (a *app) cardtextCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "cardtext",
		Short: "Encode Magic: The Gathering cards for neural nets, and decode what they write",
		Long:  "Each command takes MTGJSON, Scryfall's JSON or encoded text, plain or gzipped. IN may be - for standard input.",
		RunE:  needsCommand,
	}
	command.AddCommand(a.encodeCommand(), a.decodeCommand(), a.summarizeCommand())
	return command
}

// cardtextFlags are those that the cardtext commands share.
type cardtextFlags struct {
	encoding, fields string
	verbose          bool
	read             cardtext.ReadOptions
}

func (f *cardtextFlags) add(command *cobra.Command) {
	command.Flags().StringVarP(&f.encoding, "encoding", "e", "std", "use this `ENCODING`: "+strings.Join(cardtext.EncodingNames(), ", "))
	command.Flags().StringVar(&f.fields, "fields", "", "give the custom encoding the fields with these `LABELS`, such as 1539")
	command.Flags().BoolVarP(&f.verbose, "verbose", "v", false, "count the valid, skipped, invalid and unparsed cards")
	command.PreRunE = f.check
}

func (f *cardtextFlags) check(command *cobra.Command, _ []string) (err error) {
	if f.fields != "" && !command.Flags().Changed("encoding") {
		f.encoding = "custom"
	}
	if f.encoding == "custom" && f.fields == "" {
		return errors.New("the custom encoding needs --fields")
	}
	f.read.Encoding, err = cardtext.ParseEncoding(f.encoding, f.fields)
	if err != nil {
		return err
	}
	if !f.read.Encoding.Readable() && command.Name() != "encode" {
		return fmt.Errorf("the encoding %s can only be written", f.encoding)
	}
	if command.Flag("format").Value.String() == string(jsonFormat) && command.Name() != "summarize" {
		return fmt.Errorf("%s has no JSON output", command.Name())
	}
	return nil
}

// readCards reads the argument IN. It refuses an empty one if there is a file OUT, which that would wipe.
func (a *app) readCards(ctx context.Context, f *cardtextFlags, args []string) (cardtext.Corpus, error) {
	corpus, err := a.readCorpus(ctx, args[0], f.read)
	if err != nil {
		return corpus, err
	}
	counts := corpus.Counts()
	if f.verbose {
		fmt.Fprintln(a.log, counts)
	}
	if counts == (cardtext.Counts{}) {
		empty := fmt.Sprintf("the input holds no card: %q is empty", args[0])
		if len(args) > 1 && args[1] != standardStream {
			return corpus, fmt.Errorf("%s, so %s is not written", empty, args[1])
		}
		fmt.Fprintln(a.log, "warning:", empty)
	} else if counts.Valid == 0 && counts.Invalid+counts.Unparsed > 0 {
		fmt.Fprintf(a.log, "warning: no card is valid in the encoding %s; `cardtext summarize --all` says why\n", f.encoding)
	}
	return corpus, nil
}

// openInput returns a file or standard input, and what messages call it.
func (a *app) openInput(ctx context.Context, path string) (file io.ReadCloser, name string, err error) {
	if path == standardStream {
		file, name = a.openStdin(ctx)
		return file, name, nil
	}
	file, err = os.Open(path)
	return file, path, err
}

func (a *app) readCorpus(ctx context.Context, path string, options cardtext.ReadOptions) (corpus cardtext.Corpus, err error) {
	file, name, err := a.openInput(ctx, path)
	if err != nil {
		return corpus, err
	}
	defer file.Close()
	corpus, err = cardtext.Read(ctx, file, options)
	if err != nil {
		return corpus, fmt.Errorf("%s: %w", name, err)
	}
	return corpus, nil
}

// outPath returns the argument OUT, unless that would replace IN or another input.
func outPath(args []string, otherInputs ...string) (string, error) {
	if len(args) < 2 || args[1] == standardStream {
		return standardStream, nil
	}
	for _, input := range append(otherInputs, args[0]) {
		file, err := os.Stat(input)
		if err == nil && leadsTo(args[1], file) {
			return "", fmt.Errorf("%s is also an input, so it is not replaced; choose another OUT", args[1])
		}
	}
	return args[1], nil
}

func (a *app) writeTo(ctx context.Context, path string, write func(io.Writer) error) error {
	if path == standardStream {
		return write(a.out)
	}
	return writeStreams(ctx, []string{path}, true, func(_ string, file io.Writer) error { return write(file) })
}
