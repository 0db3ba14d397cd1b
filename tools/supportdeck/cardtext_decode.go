package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"supportdeck/tools/cardtext"
)

type decodeFlags struct {
	cardtextFlags
	options               cardtext.DecodeOptions
	creativity, mse, html bool
	corpus                string
}

func (a *app) decodeCommand() *cobra.Command {
	var flags decodeFlags
	command := &cobra.Command{
		Use:   "decode IN [OUT]",
		Short: "Write cards for people to read",
		Args:  cobra.MatchAll(cobra.RangeArgs(1, 2), flags.checkChoices),
		RunE:  action(func(ctx context.Context, args []string) error { return a.decode(ctx, &flags, args) }),
	}
	flags.add(command)
	command.Flags().BoolVarP(&flags.options.Gatherer, "gatherer", "g", false, "write capitals, and fill in names and counters")
	command.Flags().BoolVarP(&flags.options.Forum, "forum", "f", false, "mark mana and names up for a forum")
	command.Flags().BoolVarP(&flags.options.Dump, "dump", "d", false, "show what is wrong with bad cards")
	command.Flags().BoolVarP(&flags.creativity, "creativity", "c", false, "list the closest cards and names of --corpus")
	command.Flags().StringVar(&flags.corpus, "corpus", "", "compare with the cards in this `FILE`")
	command.Flags().BoolVar(&flags.mse, "mse", false, "write a set for Magic Set Editor 2, also packed as OUT.mse-set")
	command.Flags().BoolVar(&flags.html, "html", false, "write a web page")
	return command
}

func (f *decodeFlags) checkChoices(_ *cobra.Command, args []string) error {
	switch {
	case f.mse && f.html:
		return errors.New("choose --mse or --html, not both")
	case f.creativity && f.corpus == "":
		return errors.New("--creativity needs --corpus")
	case f.corpus == standardStream && args[0] == standardStream:
		return errors.New("IN and --corpus cannot both be standard input")
	case f.mse:
		f.options.Format = cardtext.MSE
	case f.html:
		f.options.Format = cardtext.HTML
	}
	return nil
}

func (a *app) decode(ctx context.Context, f *decodeFlags, args []string) error {
	out, err := outPath(args, f.corpus)
	if err != nil {
		return err
	}
	corpus, err := a.readCards(ctx, &f.cardtextFlags, args)
	if err != nil {
		return err
	}
	if f.creativity {
		known, err := a.readCorpus(ctx, f.corpus, f.read)
		if err != nil {
			return err
		}
		f.options.Nearest, err = cardtext.NewIndex(known.Cards)
		if err != nil {
			return fmt.Errorf("%s: %w", f.corpus, err)
		}
	} else if f.corpus != "" {
		fmt.Fprintln(a.log, "warning: --corpus does nothing without --creativity")
	}
	write := func(w io.Writer) error { return cardtext.Decode(ctx, w, corpus.Cards, f.options) }
	toStdout := out == standardStream || isRedirectedStdout(out)
	if f.mse && toStdout {
		fmt.Fprintln(a.log, "warning: without OUT there is no .mse-set file")
	}
	if !f.mse || toStdout {
		return a.writeTo(ctx, out, write)
	}
	var set, packed bytes.Buffer
	if err := write(&set); err != nil {
		return err
	}
	if err := cardtext.PackMSE(&packed, set.Bytes()); err != nil {
		return err
	}
	_, err = writeFiles(ctx, map[string][]byte{out: set.Bytes(), out + ".mse-set": packed.Bytes()}, true)
	return err
}
