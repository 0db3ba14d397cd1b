// Sitebuild builds, serves and packs the site, and fetches the real card files. Run it
// from the repository's root, or let the Makefile do so.
//
//	sitebuild cards [-from PATH]
//	sitebuild site [-out DIR] [-cards PATH | -starter] [-plain]
//	sitebuild test [-package DIR] [-run PATTERN]
//	sitebuild release [-out DIR] [-site DIR] [-version V]
//	sitebuild serve [-dir DIR] [-port N] [-prefix /sub/path]
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"os/signal"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("sitebuild: ")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	usage := errors.New("usage: sitebuild cards|site|test|release|serve [flags]")
	if len(args) == 0 {
		return usage
	}
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	var command func() error
	switch args[0] {
	case "cards":
		from := flags.String("from", "", "copy the card files from this folder or zip, and download nothing")
		command = func() error { return installCards(ctx, *from, upstream, realCardsFolder) }
	case "site":
		var b build
		flags.StringVar(&b.out, "out", "dist", "the folder to replace with the site")
		flags.StringVar(&b.cards, "cards", "", "embed these as the real cards, whatever `make cards` wrote")
		flags.BoolVar(&b.starter, "starter", false, "embed only the starter set, whatever `make cards` wrote")
		flags.BoolVar(&b.plain, "plain", false, "leave the binaries as Go's linker wrote them, so that a crash has a full trace")
		command = func() error { return b.run(ctx) }
	case "test":
		pkg := flags.String("package", "./solver", "the package whose tests run as WebAssembly")
		pattern := flags.String("run", "", "run only the tests that match")
		command = func() error { return testAsWasm(ctx, *pkg, *pattern) }
	case "release":
		r := release{}
		flags.StringVar(&r.out, "out", "release", "the folder for the archives")
		flags.StringVar(&r.site, "site", "dist", "the built site")
		flags.StringVar(&r.version, "version", "development", "the version in names and in --version")
		command = func() error { return r.run(ctx) }
	case "serve":
		dir := flags.String("dir", "dist", "the built site")
		port := flags.Int("port", 8080, "the port to try first")
		prefix := flags.String("prefix", "", "serve under this path")
		command = func() error { return serve(ctx, *dir, *prefix, *port) }
	default:
		return usage
	}
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	return command()
}
