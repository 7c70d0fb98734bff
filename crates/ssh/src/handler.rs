//! Answers a client's requests. What is not answered here, russh refuses.

use std::{
    sync::{Arc, OnceLock},
    time::Instant,
};

use russh::{
    Channel, ChannelId, ChannelOpenFailure, Disconnect, Error, MethodKind, Pty,
    server::{Auth, ChannelOpenHandle, Handle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey},
};

use crate::{
    authorized_keys::identity_of,
    house::House,
    login::{Try, Verdict},
    visit::{Progress, begin_visit},
};
use app::guest::{Allowance, Farewell, Link, Rejection, Signal, Visitor, limits};

/// A resize costs a whole frame, so it counts as this many typed bytes.
const COST_OF_A_RESIZE: usize = 64;
const PROHIBITED: u32 = 1;

enum State {
    LoggingIn {
        /// Why the latest try failed, for the log if the client then gives up.
        setback: Option<Rejection>,
    },
    /// One wrong code is all that a connection gets.
    Refused,
    LoggedIn,
    ChannelOpen,
    Visiting(Link),
    Finished,
}

pub struct Client {
    house: Arc<House>,
    progress: Arc<Progress>,
    handle: Arc<OnceLock<Handle>>,
    visitor: Visitor,
    state: State,
    allowance: Allowance,
    may_have_terminal: bool,
}

impl Client {
    pub fn new(house: Arc<House>, progress: Arc<Progress>, handle: Arc<OnceLock<Handle>>, visitor: Visitor) -> Self {
        let (state, allowance) = (State::LoggingIn { setback: None }, Allowance::new(Instant::now()));
        Self { house, progress, handle, visitor, state, allowance, may_have_terminal: true }
    }

    fn reject(&self, why: Rejection) -> String {
        self.house.program.reject(&self.visitor, why)
    }

    async fn judge(&mut self, user: &str, tried: Try<'_>) -> Auth {
        if matches!(self.state, State::Refused) {
            return Auth::reject();
        }
        if matches!(tried, Try::Proving(_)) || self.visitor.shown_key.is_none() {
            self.visitor.shown_key = tried.key().cloned();
        }
        match self.house.judge(self.visitor.address, user, tried) {
            Verdict::Admitted(identity) => {
                let listing = identity.as_ref().and_then(|identity| self.house.access.listing(identity));
                self.may_have_terminal = listing.as_ref().is_none_or(|listing| listing.may_have_terminal);
                (self.visitor.identity, self.visitor.listed_name) = (identity, listing.map(|listing| listing.name));
                self.visitor.shown_key.take_if(|_| !matches!(tried, Try::Proving(_)));
                Auth::Accept
            }
            Verdict::TryAKey(why) => {
                self.state = State::LoggingIn { setback: Some(why) };
                match why {
                    Rejection::UnknownKey => Auth::Reject {
                        proceed_with_methods: Some([MethodKind::PublicKey][..].into()),
                        partial_success: false,
                    },
                    // A client without a known key then comes without any, and can be told why not.
                    _ => self.try_another(),
                }
            }
            Verdict::Refused(why) => {
                self.state = State::Refused;
                if let Some(handle) = self.handle.get() {
                    let _ = handle.disconnect(Disconnect::IllegalUserName, self.reject(why), String::new()).await;
                }
                // With a method left to try, or an empty question to answer, the client stays to read why.
                match tried {
                    Try::Keyless => {
                        Auth::Partial { name: "".into(), instructions: "".into(), prompts: Vec::new().into() }
                    }
                    _ => self.try_another(),
                }
            }
        }
    }

    fn try_another(&self) -> Auth {
        Auth::Reject { proceed_with_methods: Some(self.house.config.methods.clone()), partial_success: false }
    }

    fn start(&mut self, channel: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        if !matches!(self.state, State::ChannelOpen) {
            return session.channel_failure(channel);
        }
        // One byte past the limit is enough to tell that it is too long.
        self.visitor.command = command[..command.len().min(limits::COMMAND_BYTES + 1)].to_vec();
        match begin_visit(&self.house, &self.progress, self.visitor.clone(), session.handle(), channel) {
            Ok(link) => {
                self.state = State::Visiting(link);
                session.channel_success(channel)
            }
            Err(why) => self.refuse_on(channel, why, session),
        }
    }

    /// A failed request would show the client's own vague words, so the refusal comes as output.
    fn refuse_on(&mut self, channel: ChannelId, why: Rejection, session: &mut Session) -> Result<(), Error> {
        self.state = State::Finished;
        self.progress.finish();
        session.channel_success(channel)?;
        session.extended_data(channel, 1, format!("gridcade: {}\r\n", self.reject(why)))?;
        session.exit_status_request(channel, 1)?;
        session.eof(channel)?;
        session.close(channel)
    }

    async fn refuse_channel(&mut self, reply: ChannelOpenHandle, why: Rejection) -> Result<(), Error> {
        reply.reject(ChannelOpenFailure::Other { code: PROHIBITED, reason: self.reject(why) }).await;
        self.charge_for_a_refusal()
    }

    /// Each refusal is a line in the log, so a client gets only a few.
    fn charge_for_a_refusal(&mut self) -> Result<(), Error> {
        let is_allowed = self.allowance.spend(limits::INPUT_BURST as usize / 8, Instant::now());
        if is_allowed { Ok(()) } else { Err(Error::Disconnect) }
    }

    fn refuse_request(&mut self) -> Result<bool, Error> {
        self.reject(Rejection::NotAGame);
        self.charge_for_a_refusal().map(|()| false)
    }

    fn pass_on(&mut self, signal: Signal, cost: usize) {
        match &self.state {
            State::Visiting(link) if self.allowance.spend(cost, Instant::now()) => {
                self.progress.note_input();
                link.signal(signal);
            }
            State::Visiting(link) => link.dismiss(Farewell::Flood),
            _ => {}
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        match &self.state {
            State::LoggingIn { setback: Some(why) } => drop(self.reject(*why)),
            State::Visiting(link) => link.dismiss(Farewell::Dropped),
            _ => {}
        }
    }
}

impl Handler for Client {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(match self.judge(user, Try::Asking).await {
            // A key is what owns a profile or a seat, so the client is made to try its keys first.
            Auth::Accept => self.try_another(),
            verdict => verdict,
        })
    }

    async fn auth_publickey_offered(&mut self, user: &str, offer: PublicKeyOffer<'_>) -> Result<Auth, Error> {
        Ok(self.judge(user, Try::Offering(&identity_of(offer.public_key))).await)
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        Ok(self.judge(user, Try::Proving(&identity_of(key.public_key))).await)
    }

    /// Asks nothing: this is how a client without a key gets in.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.judge(user, Try::Keyless).await)
    }

    async fn auth_succeeded(&mut self, _: &mut Session) -> Result<(), Error> {
        self.state = State::LoggedIn;
        Ok(())
    }

    async fn channel_open_session(
        &mut self,
        _: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if !matches!(self.state, State::LoggedIn) {
            return self.refuse_channel(reply, Rejection::SecondChannel).await;
        }
        self.state = State::ChannelOpen;
        reply.accept().await;
        Ok(())
    }

    async fn channel_open_direct_tcpip(
        &mut self,
        _: Channel<Msg>,
        _: &str,
        _: u32,
        _: &str,
        _: u32,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.refuse_channel(reply, Rejection::NotAGame).await
    }

    async fn channel_open_direct_streamlocal(
        &mut self,
        _: Channel<Msg>,
        _: &str,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.refuse_channel(reply, Rejection::NotAGame).await
    }

    async fn tcpip_forward(&mut self, _: &str, _: &mut u32, _: &mut Session) -> Result<bool, Error> {
        self.refuse_request()
    }

    async fn streamlocal_forward(&mut self, _: &str, _: &mut Session) -> Result<bool, Error> {
        self.refuse_request()
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn subsystem_request(&mut self, channel: ChannelId, _: &str, session: &mut Session) -> Result<(), Error> {
        match self.state {
            State::ChannelOpen => self.refuse_on(channel, Rejection::NotAGame, session),
            _ => session.channel_failure(channel),
        }
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        terminal: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        if !self.may_have_terminal {
            return session.channel_failure(channel);
        }
        self.visitor.set_variable("TERM", terminal);
        self.visitor.window = Some((columns, rows));
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.visitor.set_variable(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.start(channel, &[], session)
    }

    async fn exec_request(&mut self, channel: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        self.start(channel, command, session)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.pass_on(Signal::Resized(columns, rows), COST_OF_A_RESIZE);
        Ok(())
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        self.pass_on(Signal::Bytes(bytes.to_vec()), bytes.len().max(1));
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.pass_on(Signal::End, 1);
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        if let State::Visiting(link) = std::mem::replace(&mut self.state, State::Finished) {
            link.dismiss(Farewell::Dropped);
        }
        self.progress.finish();
        Ok(())
    }
}
