package main

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

// A release is a zip of the site, one of the CLI for each platform, and their checksums.
type release struct {
	out, site, version string
	sums               []byte
}

func (r *release) run(ctx context.Context) error {
	scratch, err := os.MkdirTemp("", "supportdeck-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	toolchain, err := newToolchain(ctx, scratch, "", false)
	if err := errors.Join(err, os.MkdirAll(r.out, 0o777)); err != nil {
		return err
	}
	if err := r.pack("site", r.site); err != nil {
		return err
	}
	for _, platform := range platforms {
		system, processor, _ := strings.Cut(platform, "/")
		folder := filepath.Join(scratch, system+"-"+processor)
		if err := r.buildCLI(ctx, toolchain, []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}, folder); err != nil {
			return err
		}
		if err := r.pack(filepath.Base(folder), folder); err != nil {
			return err
		}
	}
	fmt.Printf("%s", r.sums)
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), r.sums, 0o666)
}

func (r *release) buildCLI(ctx context.Context, t toolchain, env []string, folder string) error {
	const cli = "./tools/supportdeck"
	if _, err := t.run(ctx, env, "build", "-trimpath", "-ldflags=-s -w -X main.version="+r.version, "-o", folder+"/", cli); err != nil {
		return err
	}
	licences, err := t.licences(ctx, env, cli, nil)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, licencesFile), licences, 0o666)
}

func (r *release) pack(kind, folder string) error {
	name := fmt.Sprintf("supportdeck-%s-%s.zip", r.version, kind)
	file, err := os.Create(filepath.Join(r.out, name))
	if err != nil {
		return err
	}
	sum := sha256.New()
	archive := zip.NewWriter(io.MultiWriter(file, sum))
	err = errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), file.Close())
	r.sums = fmt.Appendf(r.sums, "%x  %s\n", sum.Sum(nil), name)
	return err
}
