//! The site's files, with their compressed copies and the right cache headers.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeDir;

/// Where the packages put the site, seen from the program.
const PACKAGED: [&str; 2] = ["site", "../share/giga-reversi/site"];
const BUILT: &str = "dist";

/// A folder that is not the game's site is refused, so that a slip cannot publish private files.
pub fn find(named: Option<PathBuf>) -> Result<PathBuf> {
    let is_site = |it: &PathBuf| {
        ["index.html", "service-worker.js"].iter().all(|file| it.join(file).is_file())
    };
    if let Some(folder) = named {
        let complaint =
            format!("{} does not hold the site; ./build.sh web makes it", folder.display());
        return Some(folder).filter(is_site).context(complaint);
    }
    let program = env::current_exe().context("cannot tell where this program is")?;
    let mut places =
        PACKAGED.map(|it| program.with_file_name(it)).into_iter().chain([BUILT.into()]);
    places.find(is_site).context("there is no site beside this program; name its folder")
}

pub fn routes(folder: &Path) -> Router {
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    Router::new().fallback_service(files).layer(middleware::from_fn(answer))
}

async fn answer(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    // No file of the site is hidden or needs an escape, which could spell a hidden one.
    if path.contains("/.") || path.contains('%') {
        return StatusCode::NOT_FOUND.into_response();
    }
    let is_versioned = is_in_version_folder(path);
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = match is_versioned && is_found {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Such a folder is named after its content, which therefore never changes.
fn is_in_version_folder(path: &str) -> bool {
    let folder = path.strip_prefix("/v").and_then(|rest| rest.split_once('/'));
    folder.is_some_and(|(number, _)| number.parse::<u64>().is_ok())
}
