//! The words of the page, and of the commands that serve it.

use super::Text;
use crate::guest::BadCertificate;

// On the page.
phrases! {
    language_tag = "en", "zh-CN";
    actions = "Actions", "操作";
    more_actions = "More", "更多";
    the_board = "Board", "棋盘";
    panel = "Details", "详情";
    moves_so_far = "Moves", "着法";
    place_in_graph = "Place in the game", "对局进度";
    earlier_rows = "Show the ones before", "显示前面的";
    later_rows = "Show more", "显示更多";
    swipe_or = "Swipe, or", "滑动，或";
    reconnecting = "The connection is lost. Reconnecting…", "连接已断开，正在重连…";
    needs_scripts = "This page needs JavaScript. Allow it, and reload.", "此页面需要 JavaScript。请允许运行脚本后刷新。";
    come_back = "Come back in", "重新进入";
    you_have_left = "You have left.", "你已离开。";
    open_in_another_tab = "This game is now open in another tab.", "游戏已在另一个标签页中打开。";
    no_such_page = "There is no such page.", "没有这个页面。";
    wrong_link = "The code in this link is wrong. Check it, or ask for the link again.", "链接中的口令不对。请检查，或重新索取链接。";
    use_the_printed_link = "Open the link that gridcade web has printed. It is new each time.", "请打开 gridcade web 显示的链接，它每次启动都不同。";
}

// In the terminal.
phrases! {
    your_page = "Your games are at this link, which is for you alone:", "你的游戏在下面的链接里，请勿分享：";
    how_to_stop = "Ctrl-C stops the server. Every move is saved as you make it.", "按 Ctrl-C 停止服务。每一步都会自动保存。";
    no_browser = "No browser could be started. Open the link yourself.", "无法启动浏览器，请自行打开链接。";
    web_is_for_loopback =
        "gridcade web opens your own files, so it listens on 127.0.0.1 or [::1] only. To let others in, use host or serve.",
        "gridcade web 可以访问你自己的文件，因此只能在 127.0.0.1 或 [::1] 上监听。要让别人加入，请用 host 或 serve。";
    friend_opens = "Your friend opens this link, or types this command:", "请朋友打开这个链接，或输入这条命令：";
    scan_it = "A phone on the same network can scan this code for the link.", "同一网络中的手机扫码即可打开链接。";
    guests_open = "Or open in a browser:", "或在浏览器中打开：";
    cannot_serve_page(address: &str, why: &str) =
        "Cannot serve the page on {address}: {why}. Choose another with --web ADDRESS:PORT.",
        "无法在 {address} 上提供网页：{why}。请用 --web 地址:端口 另选一个。";
    a_url = "http or https and a host, with no path, such as https://club.example", "http 或 https 加主机名，不带路径，例如 https://club.example";
}

impl Text {
    pub fn bad_certificate(self, why: BadCertificate) -> &'static str {
        match why {
            BadCertificate::NoCertificate => self.pick(
                "--tls-cert has no certificate. Give a PEM file, such as fullchain.pem.",
                "--tls-cert 的文件中没有证书。请提供 PEM 文件，例如 fullchain.pem。",
            ),
            BadCertificate::NoKey => self.pick(
                "--tls-key has no private key. Give a PEM file without a passphrase, such as privkey.pem.",
                "--tls-key 的文件中没有私钥。请提供没有密码的 PEM 文件，例如 privkey.pem。",
            ),
            BadCertificate::Mismatch => self.pick(
                "--tls-key is not the key of --tls-cert, or is of a kind that TLS cannot use. Give the two that were made together.",
                "--tls-key 与 --tls-cert 不匹配，或是 TLS 不支持的类型。请使用一起生成的证书和私钥。",
            ),
        }
    }
}
