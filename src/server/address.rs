//! Where the server listens, and the address that it gives out.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Context, Result};
use qrcodegen::{QrCode, QrCodeEcc};

/// The light margin that a scanner needs, in modules.
const MARGIN: i32 = 4;
/// Whatever the terminal's own colours are.
const BLACK_ON_WHITE: &str = "\x1b[30;107m";
const USUAL_COLORS: &str = "\x1b[0m";

pub fn usual(is_for_network: bool) -> IpAddr {
    if is_for_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into()
}

/// Where others find a server that listens on `listened`. Nothing is sent to learn it.
pub fn to_show(listened: IpAddr) -> Result<IpAddr> {
    if !listened.is_unspecified() {
        return Ok(listened);
    }
    let interfaces = if_addrs::get_if_addrs().context("cannot list the network interfaces")?;
    let working = interfaces.iter().filter(|it| it.is_oper_up() && !it.is_p2p());
    likeliest_at_home(working.map(if_addrs::Interface::ip))
        .context("this computer is on no network, so no other device can reach it")
}

/// Routers hand out 192.168, offices 10, and containers and virtual machines mostly 172.
fn likeliest_at_home(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |address: IpAddr| match address {
        IpAddr::V4(it) if it.is_private() => {
            [192, 10, 172].iter().position(|&first| first == it.octets()[0])
        }
        IpAddr::V4(it) if !it.is_loopback() => Some(3 + usize::from(it.is_link_local())),
        _ => None,
    };
    addresses.filter_map(|it| Some((rank(it)?, it))).min_by_key(|it| it.0).map(|it| it.1)
}

/// Two rows of modules to a line.
pub fn qr_code(text: &str) -> Result<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low)?;
    let span = || -MARGIN..code.size() + MARGIN;
    let line = |y| {
        let block =
            |x| usize::from(code.get_module(x, y)) + 2 * usize::from(code.get_module(x, y + 1));
        let blocks: String = span().map(|x| [' ', '▀', '▄', '█'][block(x)]).collect();
        format!("{BLACK_ON_WHITE}{blocks}{USUAL_COLORS}\n")
    };
    Ok(span().step_by(2).map(line).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_flag_opens_the_server_to_the_network() {
        assert!(usual(false).is_loopback() && usual(true).is_unspecified());
    }

    #[test]
    fn the_address_of_the_home_network_is_preferred_and_loopback_is_never_given_out() {
        let best = |list: &str| {
            likeliest_at_home(list.split(' ').map(|it| it.parse().unwrap()))
                .map(|it| it.to_string())
        };
        assert_eq!(best("127.0.0.1 172.17.0.1 192.168.1.5 10.8.0.2").unwrap(), "192.168.1.5");
        assert_eq!(best("172.17.0.1 169.254.3.3 10.0.0.7").unwrap(), "10.0.0.7");
        assert_eq!(best("169.254.3.3 203.0.113.9").unwrap(), "203.0.113.9");
        assert_eq!(best("127.0.0.1 ::1 fe80::1"), None);
    }
}
