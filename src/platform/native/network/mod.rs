//! The native game's side of live play: the site's address, the socket, and the home server.

mod home_server;
mod socket;

use std::env;

use home_server::Server;
use socket::Socket;

use super::pacer::Waker;
use crate::platform::network::{HomeServer, NetworkEvent, NetworkRequest, Site};
use crate::relay::site_address;
use crate::store::Storage;

/// Names the address at which the site is hosted, whatever is saved.
const ADDRESS_VARIABLE: &str = "GIGA_REVERSI_URL";
/// Lies beside the saves. It belongs to the machine, so no backup carries it.
const ADDRESS_FILE: &str = "site-address";

pub struct Network {
    storage: Box<dyn Storage>,
    site: Site,
    socket: Option<Socket>,
    server: Option<Server>,
    waker: Option<Waker>,
    queue: Vec<NetworkEvent>,
}

impl Network {
    pub fn new(storage: Box<dyn Storage>, waker: Option<Waker>) -> Network {
        let named = env::var(ADDRESS_VARIABLE).ok().and_then(|it| site_address(&it));
        let saved = || site_address(str::from_utf8(&storage.read(ADDRESS_FILE).ok()??).ok()?);
        let site = Site {
            is_fixed: named.is_some(),
            address: named.or_else(saved).unwrap_or_default(),
            server: if Server::is_at_hand() { HomeServer::Stopped } else { HomeServer::Missing },
        };
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).expect("the system has random numbers");
        let queue = vec![NetworkEvent::Entropy(entropy), NetworkEvent::Site(site.clone())];
        Network { storage, site, socket: None, server: None, waker, queue }
    }

    /// Empty if there is none.
    pub fn site_address(&self) -> &str {
        &self.site.address
    }

    pub fn perform(&mut self, request: NetworkRequest) {
        match request {
            NetworkRequest::Connect(address) => {
                self.socket = Some(Socket::open(address, self.waker.clone()))
            }
            NetworkRequest::Send(text) => self.socket.iter().for_each(|it| it.send(text.clone())),
            NetworkRequest::Disconnect => self.socket = None,
            NetworkRequest::SetAddress(address) => {
                let _lock = self.storage.lock();
                // Unsaved, it serves until the game is closed.
                _ = self.storage.write(ADDRESS_FILE, &address);
                self.site.address = address;
                self.queue.push(NetworkEvent::Site(self.site.clone()));
            }
            NetworkRequest::StartServer => {
                self.server = Some(Server::start());
                self.tell_of_server(HomeServer::Starting);
            }
            NetworkRequest::StopServer => {
                self.server = None;
                self.tell_of_server(HomeServer::Stopped);
            }
        }
    }

    pub fn events(&mut self) -> Vec<NetworkEvent> {
        match self.server.as_ref().and_then(Server::news) {
            Some(Ok(address)) => self.tell_of_server(HomeServer::Running(address)),
            Some(Err(cause)) => {
                self.perform(NetworkRequest::StopServer);
                self.queue.push(NetworkEvent::ServerFailed(cause));
            }
            None => {}
        }
        self.queue.extend(self.socket.iter().flat_map(Socket::events));
        self.socket.take_if(|_| self.queue.contains(&NetworkEvent::Closed));
        std::mem::take(&mut self.queue)
    }

    /// Whether there may be news that brings no frame by itself.
    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty()
            || self.site.server == HomeServer::Starting
            || self.socket.is_some() && self.waker.is_none()
    }

    fn tell_of_server(&mut self, server: HomeServer) {
        self.site.server = server;
        self.queue.push(NetworkEvent::Site(self.site.clone()));
    }
}
