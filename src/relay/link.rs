//! The link to a live game, and the addresses of a site and its relay.

use std::fmt;
use std::net::Ipv4Addr;

use crate::records::Token;

const PREFIX: &str = "live=";
/// A longer address would make a QR code too fine for the screen.
pub const LONGEST_SITE: usize = 100;

/// `SITE#live=ROOM`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveLink {
    /// As [`site_address`] gives it, or empty if the link names none.
    pub site: String,
    pub room: Token,
}

impl LiveLink {
    /// The last such link in a message, or the part of one after its `#`. The inner `None` is a
    /// link that was cut short or changed.
    pub fn find(text: &str) -> Option<Option<LiveLink>> {
        let (before, code) = match text.trim_start().strip_prefix(PREFIX) {
            Some(code) => ("", code),
            None => text.rsplit_once("#live=")?,
        };
        // A mail breaks lines anywhere, and puts `>` before those that it quotes.
        let digits = code.chars().filter(|&c| c.is_ascii_graphic() && c != '>');
        let room = digits.take(Token::DIGITS).collect::<String>().parse().ok();
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let site = word.find("http").and_then(|start| site_address(&word[start..]));
        Some(room.map(|room| LiveLink { site: site.unwrap_or_default(), room }))
    }

    /// What follows the `#`.
    pub fn code(&self) -> String {
        format!("{PREFIX}{}", self.room)
    }

    /// Where the relay takes this room's connections. A proxy can share rooms out by this path.
    pub fn socket_address(&self) -> String {
        format!("{}live/{}", self.site.replacen("http", "ws", 1), self.room)
    }

    /// Whether the link leads nowhere on any other device.
    pub fn is_loopback(&self) -> bool {
        let host = self.site.split('/').nth(2).unwrap_or_default();
        ["127.", "localhost", "[::1]"].iter().any(|start| host.starts_with(start))
    }
}

impl fmt::Display for LiveLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}#{}", self.site, self.code())
    }
}

/// Whether a site can be reached only from within its own network.
pub fn is_home_address(site: &str) -> bool {
    let host = site.split(['/', ':']).nth(3).and_then(|host| host.parse::<Ipv4Addr>().ok());
    host.is_some_and(|host| host.is_private() || host.is_loopback())
}

/// The address of a site as someone has typed or pasted it, with a scheme and a last `/`.
pub fn site_address(typed: &str) -> Option<String> {
    let typed = typed.trim().split(['#', '?']).next()?;
    let (scheme, rest) = match typed.split_once("://") {
        Some((scheme, rest)) => (scheme.to_ascii_lowercase(), rest),
        // A machine at home has a port and no certificate.
        None => ((if typed.contains(':') { "http" } else { "https" }).to_owned(), typed),
    };
    let rest = rest.trim_end_matches("index.html").trim_end_matches('/');
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%[]+".contains(c);
    let is_sound = matches!(&*scheme, "http" | "https")
        && rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
        && rest.chars().all(is_plain);
    Some(format!("{scheme}://{rest}/")).filter(|site| is_sound && site.len() <= LONGEST_SITE)
}
