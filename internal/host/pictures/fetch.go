package pictures

import (
	"context"
	"errors"
	"fmt"
	"image"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	fetchesAtOnce = 4
	fetchTimeout  = 15 * time.Second
)

func isURL(location string) bool { return strings.Contains(location, "://") }

// fetch downloads a picture, and caches it if it is a good one.
func fetch(ctx context.Context, address string, cache cache) (image.Image, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()

	data, err := download(ctx, address)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("the server took too long")
	}
	if urlError, ok := errors.AsType[*url.Error](err); ok {
		return nil, urlError.Err // the notice names the URL itself
	}
	if err != nil {
		return nil, err
	}
	picture, err := decode(data)
	if err == nil {
		cache.save(address, data)
	}
	return picture, err
}

func download(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "gregor")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()

	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if response.ContentLength > maxBytes {
		return nil, errTooManyBytes
	}
	return readLimited(response.Body)
}
