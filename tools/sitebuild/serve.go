package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
)

// serve serves a built site to this machine alone, until the context ends.
func serve(ctx context.Context, dir, prefix string, port int) error {
	handler, err := siteHandler(dir, "netlify.toml")
	if err != nil {
		return err
	}
	var config net.ListenConfig
	listener, err := config.Listen(ctx, "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		fmt.Fprintf(os.Stderr, "Port %d is not free. A browser keeps saved cards apart for each port.\n", port)
		listener, err = config.Listen(ctx, "tcp", "127.0.0.1:0")
		if err != nil {
			return err
		}
	}
	fmt.Printf("Support Deck Builder is at http://%s%s/\n", listener.Addr(), prefix)
	server := &http.Server{Handler: http.StripPrefix(prefix, handler), ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// siteHandler sends the headers that Netlify would, so that the site is tried
// under its real content security policy.
func siteHandler(dir, netlifyConfig string) (http.Handler, error) {
	var config struct {
		Headers []struct {
			For    string
			Values map[string]string
		}
	}
	if _, err := toml.DecodeFile(netlifyConfig, &config); err != nil {
		return nil, err
	}
	files := http.FileServer(http.Dir(dir))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, rule := range config.Headers {
			if start, splat := strings.CutSuffix(rule.For, "*"); r.URL.Path == rule.For || splat && strings.HasPrefix(r.URL.Path, start) {
				for name, value := range rule.Values {
					w.Header().Set(name, value)
				}
			}
		}
		// Dates count in seconds, so two quick builds could pass for one.
		r.Header.Del("If-Modified-Since")
		files.ServeHTTP(w, r)
	}), nil
}
